"""Rebuilds predictions.csv. Needs: pip install scikit-learn && pip install --no-deps ISLP"""

from importlib.metadata import distribution
from pathlib import Path

import pandas as pd
from sklearn.ensemble import HistGradientBoostingRegressor, RandomForestRegressor

hours = pd.read_csv(distribution("ISLP").locate_file("ISLP/data/Bikeshare.csv"))
hours.index = pd.Timestamp("2010-12-31") + pd.to_timedelta(hours.day * 24 + hours.hr, unit="h")
hours["last_week"] = hours.bikers.shift(freq="7D")
hours["weather"] = hours.weathersit.map({"clear": "Clear", "cloudy/misty": "Cloudy"}).fillna("Rain or snow")
hours["period"] = pd.cut(
    hours.hr, [-1, 6, 9, 15, 19, 23], labels=["Night", "Morning rush", "Midday", "Evening rush", "Late evening"]
)
inputs = pd.get_dummies(hours[["day", "hr", "holiday", "weekday", "workingday", "temp", "hum", "windspeed", "weather"]])
past = hours.index < "2011-10-01"

test = hours.loc[~past, ["weather", "period", "bikers", "last_week"]].rename(
    columns={"last_week": "same_hour_last_week"}
)
models = {
    "gradient_boosting": HistGradientBoostingRegressor(random_state=0),
    "random_forest": RandomForestRegressor(random_state=0),
}
for name, model in models.items():
    test[name] = model.fit(inputs[past], hours.bikers[past]).predict(inputs[~past]).clip(0).round(1)
test.dropna().to_csv(Path(__file__).with_name("predictions.csv"), index_label="hour", float_format="%g")
