"""What pyproject.toml cannot say: the data folders that ship inside the package."""

from setuptools import find_packages, setup

DATA_FOLDERS = {f"shipyard.{name}": name for name in ("schemas", "templates", "fleets")}

setup(
    packages=[*find_packages(include=["shipyard", "shipyard.*"]), *DATA_FOLDERS],
    package_dir=DATA_FOLDERS,
)
