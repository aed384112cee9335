finding:
  runs_high:
    total: The average {subject} is {lean} {too_high}.
    with_off: That is {off} of the real total.
    with_saving: Without that tendency, the {burden} in this test would have been {saving} lower.
    advice: Common causes are a missing input and a change since training.
  runs_low:
    total: The average {subject} is {lean} {too_low}.
    with_off: That is {off} of the real total.
    with_saving: Without that tendency, the {burden} in this test would have been {saving} lower.
    advice: Common causes are a missing input and a change since training.
