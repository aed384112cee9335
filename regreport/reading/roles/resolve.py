"""The order of the rules. Names and first rows give the actual and the predictions; all rows give the rest."""

from dataclasses import replace

from regreport.errors import InputError
from regreport.reading import names
from regreport.reading.roles import copies, long, pair, ranges, segments, splits, targets, times
from regreport.reading.roles.roles import Roles
from regreport.reading.roles.spelling import aligned, respelt

# By its name and first rows, what a column may be. No other column is read. A test may use those above it.
_CANDIDATES = {
    "split": splits.may_be_split,
    "time": times.may_tell_time,
    "group": times.may_be_group,
    "segment": segments.may_be_segment,
    "label": copies.may_be_label,
    "key": copies.may_be_key,
}
_RULES = (
    splits.find_split,
    times.find_times,
    copies.find_copies,
    targets.find_targets,
    times.find_series,
    copies.find_repeats,
    long.find_pivot,
    segments.find_segments,
)


def resolve_by_names(roles: Roles) -> Roles:
    if roles.columns.quantile:  # its levels are the quantiles, whatever a stored spec lists
        roles = roles.put(quantiles=None)
    may_be_long = roles.columns.model or any(names.fits(name, copies.MODEL) for name in roles.table.names)
    roles = respelt(aligned(roles) if roles.joined else roles, None if may_be_long else [])
    named = roles.columns.models
    if labels := [name for name in named if name not in roles.table.names]:  # a long table's, unseen as yet
        roles = roles.put(predicted=[name for name in named if name not in labels])
    roles = pair.find_baseline(ranges.find_ranges(pair.find_pair(roles)))
    if labels:
        roles = roles.put(predicted=roles.columns.models + labels)
    for kind, test in _CANDIDATES.items():
        found = [name for name in roles.unassigned if test(roles, name)]
        roles = replace(roles, candidates=roles.candidates | {kind: found})
    return replace(roles, candidates=roles.candidates | {"input": []})


def resolve_by_profile(roles: Roles) -> Roles:
    for rule in _RULES:
        roles = rule(roles)
    if "constant" in roles.models[1:]:
        raise InputError("columns: 'constant' is the name of the built-in constant guess. Rename that model.")
    return roles
