import numpy as np
import pytest

from tests.reading.roles.casting import cast, cycle, days, near


def test_auto_searches_all_but_what_is_private_or_no_input():
    rng = np.random.default_rng(0)
    searched = {
        "region_name": cycle("New York", "San Diego"),
        "built": rng.integers(1900, 2020, 60),
        "has_pool": cycle(True, False),
        "sqft": rng.uniform(50, 300, 60),
        "zip_code": cycle(10115, 10117),
        "customer_type": cycle("new", "old"),
        "V3": rng.normal(size=60),
        "owner_occupied": cycle(0, 1),
        "price_index": rng.random(60),
        "style": cycle("condo", "house"),
        "manager_region": cycle("Upper East", "Lower West"),
        "lead_time": cycle(3, 5),
    }
    left_out = {
        "home_id": cycle(*range(10)),
        "ref": range(1000, 1060),
        "listing": [f"L{row}" for row in range(60)],
        "agent": cycle("A", "B"),
        "region_manager": cycle("A", "B"),
        "handled": cycle("Oluwa Adeyemi", "Zofia Nowak"),
        "lead": cycle("alice", "bob"),
        "经办": cycle("王小明", "李华"),
        "reach": cycle("a@example.com", "b@example.com"),
        "blurb": cycle("a lovely home with a view of the sea", "needs some work on the roof and walls"),
        "birth_year": cycle(1950, 1960),
        "dob": days(each=10),
        "old_pred": rng.uniform(50, 150, 60),
        "xgboost": rng.uniform(50, 150, 60),
        "abs_error": rng.uniform(0, 9, 60),
        "date": days(),
        "log_actual": rng.random(60),
        "driver_assigned": cycle("jx1", "kp2", "mo3"),
        "same": "x",
        "store_manager_name": cycle("A", "B"),
        "team_lead": cycle("A", "B"),
        "Verkäufer": cycle("A", "B"),
        "p": cycle("Иван Петров", "Özlem Çelik", "Íñigo Díaz Mora"),
        "login": cycle("o.okafor", "y.tanaka"),
    }
    roles = cast(
        near("actual,predicted", **searched, **left_out), columns={"predicted": "predicted", "segments": "auto"}
    )
    assert (roles.segments, roles.columns.segments) == (list(searched), "auto")


@pytest.mark.parametrize(
    ("columns", "hidden"),
    [
        ({"group": "customer", "segments": ["customer", "store"]}, {"customer"}),
        ({"group": "store", "fold": "store"}, {"store"}),
        ({"id": "customer", "segments": ["customer"]}, {"customer"}),
        ({"group": ["customer", "store"], "segments": ["customer", "store"]}, {"customer"}),
        ({"group": "customer", "segments": ["store"]}, set()),
    ],
)
def test_ids_stay_hidden_as_segments_and_folds(columns, hidden):
    data = near("actual,predicted", customer=cycle(*"abcdef"), store=cycle(1, 2))
    assert cast(data, columns=columns).hidden == hidden
    assert not cast(data, columns=columns, report={"show_ids": True}).hidden
