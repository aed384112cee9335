"""Time zones by Python's database, since Arrow has none on Windows before its version 24."""

import re
from datetime import UTC, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from regreport.batch import Codes
from regreport.errors import InputError, quoted

DAY = 86_400
TICKS = {"s": 1, "ms": 10**3, "us": 10**6, "ns": 10**9}
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def wall_clock(times: pa.Array) -> pa.Array:
    """Timestamps as the clocks in their zone showed them."""
    if not times.type.tz:
        return times
    ticks = pc.add(times.cast(pa.int64()), offsets(times) * TICKS[times.type.unit])
    return ticks.cast(pa.timestamp(times.type.unit))


def offsets(times: pa.Array) -> Codes:
    """Seconds ahead of UTC. Clocks change at a quarter of an hour, and at most once a day."""
    zone = _zone(times.type.tz)
    seconds = times.cast(pa.int64()).fill_null(0).to_numpy() // TICKS[times.type.unit]
    seconds = seconds.clip(-(6 * 10**10), 25 * 10**10)  # the years that datetime can hold
    days = pa.array(seconds // DAY * DAY).dictionary_encode()
    starts, places = days.dictionary.to_numpy(), days.indices.to_numpy()

    def ahead(moments: Codes) -> Codes:
        moments, back = np.unique(moments, return_inverse=True)
        clocks = [(_EPOCH + timedelta(seconds=moment)).astimezone(zone) for moment in moments.tolist()]
        return np.array([clock.utcoffset() for clock in clocks], "timedelta64[s]").astype(np.int64)[back]

    found, changing = ahead(starts)[places], (ahead(starts) != ahead(starts + DAY))[places]
    found[changing] = ahead(seconds[changing] // 900 * 900)
    return found


def _zone(name: str) -> tzinfo | None:
    if name == "UTC" or re.fullmatch(r"[-+]\d\d:?\d\d", name):
        return datetime.strptime(name.replace("UTC", "Z"), "%z").tzinfo
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError):
        raise InputError(f"The time zone {quoted(name)} is unknown here. Convert the times to UTC.") from None
