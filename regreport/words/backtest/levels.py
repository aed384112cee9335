"""The accuracy of sums, as one grid of levels and periods."""

from regreport.record.backtest import Level
from regreport.record.schema import Evaluation
from regreport.words.document import Table
from regreport.words.language import capital
from regreport.words.voice import Voice

_NAMED = 3
_SHOWN = 8


def levels_table(say: Voice, evaluation: Evaluation) -> Table | None:
    levels = evaluation.levels
    if len(levels) < 2:
        return None
    metric = "wape" if "wape" in levels[0].metrics else "mae"
    own = evaluation.backtest.step if evaluation.backtest and evaluation.horizons else "step"
    periods = {each.period for each in levels}
    grid: dict[tuple[str, ...], list[Level]] = {}
    for each in levels:
        grid.setdefault(tuple(each.by), []).append(each)

    def name(by: tuple[str, ...]) -> str:
        return say("forecast.levels.by" if by else "forecast.levels.total", columns=say.listing(map(say.words, by)))

    def figure(level: Level) -> str:
        return say.measure(metric, level.metrics.get(metric))

    lines = sorted(grid, key=lambda by: -grid[by][0].rows)  # the finest first
    if len(lines) > 1:
        named = [*lines[: _NAMED - 1], lines[-1]] if len(lines) > _NAMED else lines
        parts = [say("forecast.levels.part", value=figure(grid[by][0]), level=name(by)) for by in named]
    else:
        parts = [say("forecast.levels.part", value=figure(each), level=_period(say, each, own)) for each in levels]
    caption = say("forecast.levels.title", metric=say.metric(metric), parts=say("forecast.levels.comma").join(parts))
    head = [say("forecast.levels.level"), *(capital(_period(say, each, own)) for each in grid[lines[0]])]
    notes = [say("forecast.levels.note"), say("forecast.levels.partly") if len(periods) > 1 else None]
    notes.append(say.unlisted(len(lines) - _SHOWN))
    rows = [[capital(name(by)), *map(figure, grid[by])] for by in lines]
    return Table(caption, head, rows, note=say.join(*notes), name=head[0], shown=_SHOWN)


def _period(say: Voice, level: Level, own: str) -> str:
    return say(f"forecast.step.{level.period or own}.by")
