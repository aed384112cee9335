"""What a report on several targets shares with one on imputation, whose targets are its attributes."""

from collections.abc import Mapping
from dataclasses import replace

from regreport.record.decision import ACTIONS, Step
from regreport.record.schema import Evaluation, Record
from regreport.words.accuracy import overriding_answer
from regreport.words.advice import MUST_BE_SAID, reason_text, step_paragraph
from regreport.words.document import Cell, Paragraph, Question, Table
from regreport.words.requirements import by_urgency, limit_of, tolerance
from regreport.words.voice import NO_FIGURE, Voice

Outputs = Mapping[str, Evaluation]


def urgent_first(record: Record) -> Outputs:
    return dict(sorted((record.outputs or {}).items(), key=lambda item: ACTIONS.index(item[1].decision.action)))


def about(say: Voice, names: list[str], text: str) -> str:
    return say("word.pair", name=say.names(names) if len(names) > 1 else say.heading(names[0]), value=text)


def assumed_share(say: Voice, outputs: Outputs) -> str | None:
    tolerances = (say.spec.for_output(name).acceptable_error for name in outputs)
    return say("outputs.assumed") if any(each and each.share is None for each in tolerances) else None


def remarks(say: Voice, record: Record) -> list[str]:
    """What the banner must say of single targets. An adjustment or a segment is the first one's alone."""
    texts, outputs = [], record.outputs or {}
    lately = record.decision.reason("fails_lately")
    for reason in record.decision.reasons:
        names = reason.outputs or []
        if reason.code == "getting_worse" and lately:  # the banner has said so of these
            names = [name for name in names if name not in (lately.outputs or ())]
        if reason.code in MUST_BE_SAID and names:
            own = reason.code in ("adjust_it", "segment_worse_than_baseline")
            text = reason_text(say.of(names[0]), outputs[names[0]], reason)
            texts.append(about(say, names[:1] if own else names, text))
    return texts


def target_step(say: Voice, outputs: Outputs, step: Step) -> Paragraph:
    names = step.outputs or [*outputs]
    paragraph = step_paragraph(say.of(names[0]), outputs[names[0]], step)
    return paragraph if len(names) == len(outputs) > 1 else replace(paragraph, lead=about(say, names, paragraph.lead))


def overview(say: Voice, record: Record, outputs: Outputs, *, shown: int, start: int = 0) -> Table:
    """Each target by the requirement that decides it, or else by its headline. Attributes share one decision."""
    rows = []
    for name, output in list(outputs.items())[start:]:
        own, deciding, action = say.of(name), next(iter(by_urgency(output)), None), output.decision.action
        metric = deciding.metric if deciding else output.headline.metric
        measure = own("outputs.within", tolerance=tolerance(own)) if metric == "within" else own.label(metric)
        required = limit_of(own, metric, deciding.target) if deciding else NO_FIGURE
        met, advice = say(f"status.{output.verdict.status}"), Cell(say(f"action.{action}"), action=action)
        rows.append([say.heading(name), measure, own.figure(metric), required, met if record.imputation else advice])
    first, last = ("attribute", "result") if record.imputation else ("target", "decision")
    head = say.columns(first, "measure", "value", "required", last)
    caption, note = say("outputs.rest" if start else "outputs.first"), say.unlisted(len(rows) - shown, later=not start)
    return Table(caption, head, rows, prose=(0, 1, 3, 4), note=note, name=say("outputs.name"), shown=shown)


def accuracy_question(say: Voice, record: Record, outputs: Outputs, shown: int) -> Question:
    status = record.verdict.status
    names = [name for name, each in outputs.items() if each.verdict.status == status]
    answer = overriding_answer(say, record) or say(f"outputs.answer.{status}", names=say.names(names))
    table = overview(say, record, outputs, shown=shown) if outputs else None
    return Question(say("question.acceptable"), answer, table=table)
