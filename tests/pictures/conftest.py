import pytest

from judge.catalog.catalog import Catalog
from tests.pictures.samples import write_recipes


@pytest.fixture(scope="session")
def gallery(tmp_path_factory):
    """The bundled problems and the recipes, which between them have every kind of plot."""
    return Catalog(["builtin", str(write_recipes(tmp_path_factory.mktemp("recipes")))])
