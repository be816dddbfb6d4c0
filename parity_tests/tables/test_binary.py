import datetime

import h5py
import numpy as np
import openpyxl
import pytest
from numpy.testing import assert_array_equal
from scipy.io import savemat
from scipy.sparse import csc_array

from matparity.errors import InvalidArgument
from matparity.tables import read_table

X = np.array([[1.234, 2], [0, np.nan], [5, 6]])


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def save_v73(path, **variables):
    """The layout that MATLAB documents: a 512-byte header, then HDF5 with the axes reversed."""
    with h5py.File(path, "w", userblock_size=512) as file:
        for name, value in variables.items():
            if isinstance(value, csc_array):
                node = file.create_group(name)
                node.update(data=value.data, ir=value.indices.astype("u8"), jc=value.indptr.astype("u8"))
                node.attrs["MATLAB_sparse"] = value.shape[0]
            elif isinstance(value, str):
                node = file.create_dataset(name, data=np.array([[ord(letter)] for letter in value], dtype="u2"))
            else:
                node = file.create_dataset(name, data=np.atleast_2d(value).T)
            node.attrs["MATLAB_class"] = np.bytes_("char" if isinstance(value, str) else "double")
    with path.open("r+b") as file:
        file.write(b"MATLAB 7.3 MAT-file".ljust(124) + b"\x00\x02IM")


def save_v7(path, **variables):
    savemat(str(path), variables, do_compression=True, appendmat=False)


def test_a_sheet_as_people_lay_it_out(tmp_path):
    day = datetime.date(2024, 1, 2)
    rows = [
        ["成绩表"],
        [],
        [None, "序号", "姓名", "日期", "x", "y"],
        [None, 1, "张三", day, 1.234, "2"],
        [None, 2, "李四", day, 0, None],
        [],
        [None, 3, "王五", day, "5,0", 6],
        [None, "合计", None, None, 6.234, 8],
    ]
    table = read_table(workbook(tmp_path / "A.XLSX", about=[["Marks"]], marks=rows))
    assert_array_equal(table.values, X)
    assert (table.names, table.lines.tolist(), table.unit) == (["x", "y"], [4, 5, 7], "row")
    assert table.text[:2] == [("序号", ["1", "2", "3"]), ("姓名", ["张三", "李四", "王五"])]


def test_two_sheets_of_numbers_need_a_choice(tmp_path):
    path = workbook(tmp_path / "a.xlsx", first=[[1, 2]], second=[[3, 4]])
    with pytest.raises(InvalidArgument, match=r"'first', 'second'; choose one with --sheet"):
        read_table(path)
    assert read_table(path, sheet="second").values.tolist() == [[3, 4]]
    with pytest.raises(InvalidArgument, match="no sheet 'third'"):
        read_table(path, sheet="third")


@pytest.mark.parametrize("save", [save_v7, save_v73])
class TestMat:
    def test_the_matrix_outranks_what_is_saved_beside_it(self, tmp_path, save):
        save(tmp_path / "a.MAT", title="points", X=X, labels=np.ones((3, 1)), k=2.0)
        table = read_table(tmp_path / "a.MAT")
        assert_array_equal(table.values, X)
        assert "read X (3x2 double)" in table.notes[0]
        assert read_table(tmp_path / "a.MAT", variable="labels").values.shape == (3, 1)
        assert_array_equal(read_table(tmp_path / "a.MAT", columns=[2]).values, X[:, 1:])

    def test_sparse(self, tmp_path, save):
        save(tmp_path / "a.mat", S=csc_array(X))
        assert_array_equal(read_table(tmp_path / "a.mat").values, X)

    @pytest.mark.parametrize(
        ("variables", "message"),
        [
            ({"A": X, "B": X.T}, r"A \(3x2 double\), B \(2x3 double\); choose one with --variable"),
            ({"title": "points"}, "no 2-D numeric matrix; it holds title"),
            ({"cube": np.ones((2, 3, 4))}, "2x3x4 double"),
            ({"Z": X * 1j}, "complex"),
            ({"S": csc_array((10**5, 10**5))}, "too large"),
        ],
    )
    def test_refusals(self, tmp_path, save, variables, message):
        save(tmp_path / "a.mat", **variables)
        with pytest.raises(InvalidArgument, match=message):
            read_table(tmp_path / "a.mat")

    @pytest.mark.parametrize("kept", [10, 100, 140, 600])
    def test_a_file_cut_short(self, tmp_path, save, kept):
        path = tmp_path / "a.mat"
        save(path, X=np.random.default_rng(0).random((100, 2)))
        path.write_bytes(path.read_bytes()[:kept])
        with pytest.raises(InvalidArgument, match="damaged"):
            read_table(path)


def test_text_under_the_mat_suffix(tmp_path):
    path = tmp_path / "a.mat"
    path.write_text("# Created by Octave\n# name: X\n# type: matrix\n# rows: 2\n# columns: 2\n 1 2\n 3 4\n\n\n")
    assert read_table(path).values.tolist() == [[1, 2], [3, 4]]


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx", "a.mat"])
def test_a_missing_file_or_a_folder(tmp_path, name):
    with pytest.raises(InvalidArgument, match="cannot read"):
        read_table(tmp_path / name)
    (tmp_path / name).mkdir()
    with pytest.raises(InvalidArgument, match="cannot read"):
        read_table(tmp_path / name)
