"""Bundle what no import statement names: lazy modules, translations and installed packs."""

from importlib.metadata import files

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata  # type: ignore

from dotarules._packs.installed import installed_packs, owner_of

datas = collect_data_files("dotarules", includes=["**/*.po", "*.pyi"])
hiddenimports = collect_submodules("dotarules", lambda name: "testing" not in name)
# A compiled tomli keeps its code in a module with a made-up name.
hiddenimports += [
    file.name.split(".")[0] for file in files("tomli") or () if "__mypyc" in file.name
]
hiddenimports += collect_submodules("tomli")
for entry_point in installed_packs().values():
    package = entry_point.module.partition(".")[0]
    datas += copy_metadata(owner_of(entry_point)) + collect_data_files(package)
    hiddenimports += [entry_point.module]
