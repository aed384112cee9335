"""Every kind of file gives the rows of the same table."""

import csv
import io
import json
import sqlite3
import uuid
from contextlib import closing
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from tests.reading.rows import dataset_of, refused, rows

pytestmark = pytest.mark.usefixtures("any_batches")
DATA = pd.DataFrame(
    {
        "region": ["North"] * 4 + ["South East"] * 8,
        "day": pd.date_range("2024-01-01", periods=12).strftime("%Y-%m-%d"),
        "actual": np.arange(12) * 1.5,
        "predicted": np.arange(12) + 2,
    }
)
REGION = {"segments": ["region"]}


def same(data, **spec):
    found, expected = (rows(each, columns=REGION, **spec).drop(columns="row") for each in (data, DATA))
    pd.testing.assert_frame_equal(found, expected)


def by_r(delimiter):
    return DATA.set_axis(map(str, range(1, 13))).to_csv(sep=delimiter, quoting=csv.QUOTE_NONNUMERIC, index_label=False)


def parquet(**more):
    pq.write_table(pa.table({**pa.Table.from_pandas(DATA).to_pydict(), **more}), content := io.BytesIO())
    return content.getvalue()


SAVED = {
    **{f"JSON {way}": DATA.to_json(orient=way) for way in ("records", "columns", "split", "index", "table")},
    "JSON with indents": DATA.to_json(orient="records", indent=2),
    "JSON lists": json.dumps(DATA.to_dict("list")),
    "JSON Lines with gaps": DATA.to_json(orient="records", lines=True).replace("\n", "\n\n", 3).replace(":3.0", ':"3"'),
    "write.table": by_r(" "),
    "write.table with tabs": by_r("\t"),
    "write.table with commas": by_r(","),
    "a comma after each row": DATA.to_csv(index=False, lineterminator=",\n").replace(",\n", "\n", 1),
    "a stray NUL": DATA.to_csv(index=False).replace("North", "North\0\xa0", 1),
    "a stray comma": DATA.to_csv(index=False).replace(",5\n", ",5,\n"),
    "old Mac lines": DATA.to_csv(index=False, lineterminator="\r"),
    "doubled returns": DATA.to_csv(index=False, lineterminator="\r\r\n"),
    "padded quotes": DATA[["day", "region", "actual", "predicted"]]
    .to_csv(index=False, quoting=csv.QUOTE_ALL)
    .replace(",", " , "),
    "unusual Parquet types": parquet(
        id=pa.array([uuid.uuid4().bytes for _ in range(12)], pa.uuid()),
        extra=pa.array(["{}"] * 12, pa.json_()),
        vector=[[1.0, 2.0]] * 12,
    ),
    "Parquet with periods": DATA.assign(day=pd.PeriodIndex(DATA.day, freq="D")).to_parquet(),
}


@pytest.mark.parametrize("way", SAVED)
def test_the_same_rows(way):
    same(SAVED[way])


def test_a_uuid_is_the_key_that_its_text_is():
    ids = [uuid.UUID(int=n << 100 | n) for n in range(12)]
    truth = "id,actual\n" + "".join(f"{each},{n}\n" for n, each in enumerate(ids))
    found = rows(parquet(id=pa.array([each.bytes for each in ids], pa.uuid())), truth, columns={"id": "id"})
    assert list(found.actual) == list(range(12))


def test_a_folder_as_spark_writes_it():
    for number, (region, part) in enumerate([*DATA[:9].groupby("region"), ("South East", DATA[9:])]):
        (folder := Path("out", f"region={region.replace(' ', '%20')}")).mkdir(parents=True, exist_ok=True)
        part.drop(columns="region").to_parquet(folder / f"part-{number}.snappy.parquet", index=False)
        (folder / f".part-{number}.crc").write_text("x")
    Path("out/_SUCCESS").touch()
    same(Path("out"))
    Path("out/_delta_log").mkdir()
    refused("Delta", Path("out"))
    Path("empty").mkdir()
    refused("Parquet files only", Path("empty"))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("id,actual,predicted,comment / 1,950,960, / 2,1,200,1190,", "line 3: 5 cells"),
        ("id,actual,predicted,comment / 1,950,960,ok / 2,1,200,1190,", "line 3: 5 cells"),
        ("id,actual,predicted,comment / 2,1,200,1190, / 1,950,960,", "line 2: 5 cells"),
        ("actual,predicted / 1,200,1190 / 2,300,2290", "line 2: 3 cells"),
        ('{"actual": 1, "predicted": 2} / [1]', "line 2"),
        ('{"actual": [1, 2], "predicted": [2]}', "no table"),
        ('{"actual": {"0": 1, "1": 2}, "predicted": 2}', "no table"),
        ('{"columns": ["actual", "predicted"], "data": [[1, 2], [3]]}', "no table"),
        ('{"columns": ["actual", "predicted", "predicted"], "data": [[1, 2, 3]]}', "2 columns called 'predicted'"),
        ('[{"actual": 1,', "not JSON"),
    ],
)
def test_broken_rows_stop_at_their_line(text, said):
    refused(said, text)


@given(st.lists(st.text('a,"\n ', max_size=5), min_size=1, max_size=15))
def test_no_quoting_moves_a_row(notes):
    text = io.StringIO()
    csv.writer(text).writerows([["actual", "note", "predicted"], *([n, note, n] for n, note in enumerate(notes))])
    found = rows(text.getvalue().encode())
    assert list(found.actual) == list(found.predicted) == list(range(len(notes)))
    assert list(found.row) == list(np.cumsum([2, *(1 + note.count("\n") for note in notes[:-1])]))


@pytest.mark.parametrize(
    ("encoding", "labels"),
    [
        ("cp1252", "Köln Málaga Orléans"),
        ("cp1252", "Süd"),
        ("gbk", "华东 华北"),
        ("gbk", "男 女"),
        ("shift_jis", "東京 大阪"),
        ("cp932", "ドリンク 衣料品 店舗"),
        ("big5", "台北 高雄"),
        ("cp949", "서울 부산"),
        ("cp1252", "Café"),
        ("cp1252", "£5"),
        ("cp1252", "£"),
        ("cp1252", "€"),
        ("cp1252", "20°C"),
        ("cp1252", "µg/m³"),
        ("cp1252", "£k €m"),
        ("cp1252", "Café £5.20"),
        ("cp1252", "Brand® £12.00 Nestlé"),
        ("cp1252", "España"),
        ("cp1251", "Москва Казань"),
        ("cp1253", "Αθήνα Πάτρα"),
        ("cp1254", "Diyarbakır Şanlıurfa Gıda"),
        ("cp1254", "İzmir Eskişehir Gıda"),
        ("cp1254", "Çarşamba Eylül Perşembe"),
        ("utf-16", "Köln 北京"),
        ("utf-16-le", "Köln 北京"),
        ("utf-16-be", "Köln 北京"),
    ],
)
def test_encodings_even_where_the_first_lines_are_plain(encoding, labels):
    text = "region,actual,predicted\n" + "".join(f"{label},1,2\n" for label in ["x"] * 20 + labels.split())
    assert list(rows(text.encode(encoding), columns=REGION).region[20:]) == labels.split()


def test_a_detected_encoding_is_shown(caplog):
    caplog.set_level("INFO", "regreport")
    rows("region,actual,predicted\nМосква,1,2\n".encode("cp1251"))
    assert "is read as cp1251, as in 'Москва'. If not so, set input.encoding" in caplog.text


@pytest.mark.parametrize(
    ("encoding", "labels"),
    [
        ("cp1250", "Łódź Kraków Gdańsk"),
        ("cp1250", "Plzeň Ústí Zlín Pečivo"),
        ("cp1252", "Lozère Isère"),
        ("cp932", "チェコ ベトナム マダガスカル マルティニーク"),
    ],
)
def test_an_unclear_encoding_is_asked_for(encoding, labels):
    content = ("region,actual,predicted\n" + "".join(f"{label},1,2\n" for label in labels.split())).encode(encoding)
    refused("input.encoding", content)
    assert list(rows(content, columns=REGION, input={"encoding": encoding}).region) == labels.split()


@pytest.mark.parametrize("way", ["JSON records", "write.table", "Parquet with periods"])
def test_a_file_object_reads_as_its_file(way):
    content = SAVED[way]
    same(io.BytesIO(content) if isinstance(content, bytes) else io.StringIO(content))


def test_a_text_stream_is_decoded_already():
    Path("sales.csv").write_text("region,actual,predicted\nKöln,1,2\n", "cp1252")
    with Path("sales.csv").open(encoding="cp1252") as stream:
        found = rows(stream, columns=REGION, input={"encoding": "cp1252"})
    assert (found.region[0], dataset_of(found).source) == ("Köln", "sales.csv")


@pytest.mark.parametrize("delimiter", ", ")
def test_a_header_as_numpy_writes_it(delimiter):
    np.savetxt("data.txt", [[1, 2], [3, 5]], delimiter=delimiter, header=f"Predictions{delimiter}Actual")
    assert list(rows(Path("data.txt")).Predictions) == [1, 3]
    assert list(rows("# sold,predicted / 1,2", columns={"actual": "# sold"}).actual) == [1]


def test_bins_are_labelled_as_pandas_shows_them():
    found = rows(DATA.assign(band=pd.cut(DATA.predicted, [0, 5, 20])), columns={"segments": ["band"]})
    assert set(found.band) == {"(0, 5]", "(5, 20]"}


def test_a_database_gets_the_recipe_for_a_query():
    with closing(sqlite3.connect("data.db")) as connection:
        DATA.to_sql("predictions", connection)
    refused("is a SQLite database. Pass the result of a query", Path("data.db"))


def xlsx(cells):
    book = openpyxl.Workbook()
    for row, values in enumerate(cells, 1):
        for column, (value, percent) in enumerate(values, 1):
            book.active.cell(row, column, value).number_format = "0.0%" if percent else "General"
    book.save(content := io.BytesIO())
    return content.getvalue()


def xls(cells):
    sheet = (book := xlwt.Workbook()).add_sheet("Data")
    for row, values in enumerate(cells):
        for column, (value, percent) in enumerate(values):
            sheet.write(row, column, value, xlwt.easyxf(num_format_str="0.0%" if percent else "General"))
    book.save(content := io.BytesIO())
    return content.getvalue()


def ods(cells):
    (book := OpenDocumentSpreadsheet()).spreadsheet.addElement(sheet := Table(name="Data"))
    for values in cells:
        sheet.addElement(row := TableRow())
        for value, percent in values:
            typed = (
                {} if isinstance(value, str) else {"valuetype": "percentage" if percent else "float", "value": value}
            )
            row.addElement(cell := TableCell(**typed or {"valuetype": "string"}))
            cell.addElement(P(text=str(value)))
    book.write(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_percent_cells_read_as_they_show_one_by_one(save):
    header = [("actual", False), ("predicted", False)]
    percent = [[(0.749, True), (0.12345, True)]] * 70
    found = rows(save([header, *percent, [(85, False), (80.125, False)]]))
    assert found[["actual", "predicted"]].to_numpy()[[0, 70]].tolist() == [[74.9, 12.345], [85, 80.125]]
    refused("row 72, column 'actual': '0.5' has no % sign", save([header, *percent, [(0.5, False), (0.4, False)]]))


@pytest.mark.parametrize("name", ["data.xlsx", "data.ods"])
def test_merged_labels_count_for_each_row(name):
    if name.endswith("ods") and pd.__version__.startswith("2.1."):
        pytest.skip("this pandas writes text into the attribute for numbers")
    DATA.set_index(["region", "day"]).to_excel(name)
    same(Path(name))
    assert dataset_of(rows(Path(name))).source == name


def test_a_long_number_in_a_header_cell_keeps_its_digits():
    pd.DataFrame({"actual": [1, 2], 20240131: [2, 3]}).to_excel(content := io.BytesIO(), index=False)
    assert rows(content.getvalue(), columns={"predicted": "20240131"})["20240131"].tolist() == [2, 3]
