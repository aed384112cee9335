"""Whether the pages keep their promises on real records: the word budget, headings that their charts bear out,
short sentences, and none of them twice.

    python -m benchmarks.real pages
"""

import html
import re
from collections import Counter
from statistics import fmean

from benchmarks.real.runner import Outcome
from benchmarks.real.tables import tables
from benchmarks.simulation.runner import Goal
from regreport.words.document import BarPlot, Charts, ColumnPlot, Paragraph, Table

CHINESE = re.compile("[\u3001-\u9fff\uff00-\uffef]")
HIGHER_IS_BETTER = re.compile("acceptable|higher is better|explained|inside|covered", re.IGNORECASE)


def words_on_page_one(outputs):
    """Counted in the HTML, chart labels included. Two Chinese characters count as a word."""
    page = outputs.content(".html").decode().partition("<main>")[2].partition("<section")[0]
    page = re.sub(r'<title>.*?</title>|<div class="running-.*?</div>', "", page, flags=re.DOTALL)
    text = html.unescape(re.sub(r"<[^>]*>", " ", page))
    return len(CHINESE.sub(" ", text).split()) + len(CHINESE.findall(text)) / 2


def sentences(doc):
    """Those of page one and the detail pages."""
    page = doc.summary
    texts = [page.reasons, *page.notes, *(text for question in page.questions for text in question.text)]
    blocks = [*page.steps, *(block for each in doc.sections if each.id != "appendix" for block in each.blocks)]
    for block in blocks:
        if isinstance(block, Paragraph):
            texts += [block.lead, block.text]
        elif isinstance(block, Charts):
            texts += [chart.title for chart in block.charts]
        elif isinstance(block, Table) and block.visible:
            texts.append(block.caption)
    return [each for text in texts for each in re.split(r"(?<=[.?]) (?=[A-Z“])|(?<=。)", text) if each]


def repeated(doc):
    return [sentence for sentence, count in Counter(sentences(doc)).items() if count > 1]


def too_long(doc):
    return [sentence for sentence in (doc.summary.verdict, *sentences(doc)) if len(sentence.split()) > 25]


def unproven(doc):
    """The answers on an English page one that their own chart does not bear out."""
    proofs = {
        ("Is it accurate", "How accurate"): _proves_accuracy,
        "Does it beat": _proves_lead,
        "Where does it go wrong": _proves_weak_spot,
        "How far off": _proves_sizes,
        "Where does it help least": lambda answer, chart: min(chart.plot.bars, key=lambda b: b.value).label in answer,
    }
    return [
        question.answer
        for question in doc.summary.questions
        for chart in question.charts
        for opening, proves in proofs.items()
        if question.ask.startswith(opening) and not proves(question.answer, chart)
    ]


def _badness(chart, value):
    return -value if HIGHER_IS_BETTER.search(chart.title) else abs(value)


def _proves_accuracy(answer, chart):
    plot = chart.plot
    if isinstance(plot, ColumnPlot):
        fine = sum(bar.parts["plain"] for bar in plot.bars) / sum(bar.value for bar in plot.bars)
        if one_in := re.search(r"1 prediction in (\d+)", answer):
            return abs((1 - fine) * int(one_in[1]) - 1) < 0.15
        if answer.startswith("9 in 10"):
            return 0.8 <= fine <= 0.97
        share = re.search(r"([\d.]+)%", answer)
        return abs(float(share[1]) - 100 * fine) <= 0.5 if share else answer.startswith("That depends")
    judged = next((bar for bar in plot.bars if bar.tone == "trouble"), plot.bars[0])
    passes = _badness(chart, judged.value) <= _badness(chart, plot.mark[0])
    if answer.startswith(("Yes", "In this test, yes")):
        return passes
    return not passes or not answer.startswith(("No:", "Not in this", "Not any"))


def _proves_lead(answer, chart):
    bars = {bar.label: _badness(chart, bar.value) for bar in chart.plot.bars}
    if "This model" not in bars:  # several targets, or ways of filling
        return not answer.startswith("Yes, on every") or min(bar.value for bar in chart.plot.bars) > 0
    own = bars.get("This model, adjusted", bars["This model"])
    other = next(
        bars[name] for name in ("Today's rule", "The simple rule", "A fixed guess", "A random pick") if name in bars
    )
    if share := re.search(r"cuts .* by about ([\d.]+)%", answer):
        return abs(100 * (1 - own / other) - float(share[1])) <= 2.51
    if "halves" in answer:
        return abs(own / other - 0.5) <= 0.05
    if answer.startswith("Yes"):
        return own < other
    return own >= other or not answer.startswith(("No: it", "No: in this"))


def _proves_weak_spot(answer, chart):
    if not isinstance(chart.plot, BarPlot | ColumnPlot):
        return True
    marked = [bar for bar in chart.plot.bars if bar.tone not in ("plain", "strong")]
    others = [bar for bar in chart.plot.bars if bar not in marked]
    if isinstance(chart.plot, BarPlot) and chart.plot.mark:  # red is what is past the limit, and the heading names some
        limit = _badness(chart, chart.plot.mark[0])
        past = all(_badness(chart, bar.value) > limit for bar in marked)
        worst = max(marked, key=lambda bar: _badness(chart, bar.value))
        if "above all" in answer and not _is_named(worst.label.lower(), answer.lower()):
            return False
        if answer.endswith(("every group", "several groups")):
            return past and len(marked) > 1 and not ("every" in answer and others)
        return past and any(_is_named(bar.label.lower(), answer.lower()) for bar in marked)
    if [bar.label for bar in chart.plot.bars] == ["Real", "Predicted"]:
        return ("runs high" if marked[0].value > others[0].value else "runs low") in answer
    if not others:  # a lean by size of the prediction
        side = re.search("runs? (high|low)", answer)
        return not side or any(bar.tone == side[1] for bar in marked)
    worse = marked and fmean(_badness(chart, b.value) for b in marked) > fmean(_badness(chart, b.value) for b in others)
    named = isinstance(chart.plot, ColumnPlot) or "does better" in answer or answer.endswith("several groups")
    return bool(worse) and (named or any(_is_named(bar.label.lower(), answer.lower()) for bar in marked))


def _proves_sizes(answer, chart):
    sizes = [bar.value for bar in chart.plot.bars]
    return sizes == sorted(sizes) and chart.plot.bars[-1 if "worst" in answer else -2].text.split()[0] in answer


def _is_named(label, answer):
    words = {"(blank)": "with no ", "yes": "with ", "true": "with ", "no": "without ", "false": "without "}
    return label == "this group" or all(word in answer for word in words.get(label, label).split())


def evaluated(table):
    """With what a user might add: a limit near the model's own figure, the naive rule, costs, or a search."""
    rng = table.rng("pages")
    frame = table.frame
    source = table.data_set.name.partition("/")[2].replace("_", " ")
    spec = {"title": f"Predictions for the {source} data", "model": {"name": table.model.capitalize()}}
    if " " not in table.data_set.target:
        spec["target"] = {"name": table.data_set.target.lower()}
    miss = (frame.predicted - frame.actual).abs().mean()
    wish = rng.integers(4)
    if wish == 1:
        spec["acceptable_error"] = {"absolute": float(f"{miss * rng.choice([1.5, 3, 5]):.1g}")}
    elif wish > 1:
        spec["targets"] = {"mae": float(f"{miss * rng.choice([0.7, 1.05, 1.5, 2]):.2g}")}
    if rng.random() < 0.25:
        spec["cost"] = {"over": 1, "under": 3, "currency": "USD", "volume": 10_000}
    if table.family == "rows":
        frame = frame.join(table.features.drop(columns=frame.columns, errors="ignore"))
        spec["columns"] = {"segments": "auto"}
    elif table.model != "naive":
        frame = frame.assign(last_known_value=table.rivals.naive)
        spec["columns"] = {"baseline": "last_known_value"}
    return table.evaluate(frame, **spec)


def outcomes(data_sets):
    never = Goal(at_most=0)
    for table in tables(data_sets, models=("ridge", "boosting")):
        result = evaluated(table)
        for language in ("zh", "en"):
            outputs = result.outputs(language)
            case = f"{table.name} {language}"
            yield Outcome("page one has over 300 words", case, words_on_page_one(outputs) > 300, never)
            yield Outcome("a sentence stands twice", case, bool(repeated(outputs.doc)), never)
        yield Outcome("a chart does not bear out its heading", table.name, bool(unproven(outputs.doc)), never)
        yield Outcome("a sentence has over 25 words", table.name, bool(too_long(outputs.doc)), Goal(at_most=0.05))
