"""Bundle the translations and every installed pack, none of which an import statement names."""

from PyInstaller.utils.hooks import collect_data_files, copy_metadata  # type: ignore

from dotarules._packs.installed import installed_packs, owner_of

datas = collect_data_files("dotarules", includes=["**/*.po"])
hiddenimports = []
for entry_point in installed_packs().values():
    package = entry_point.module.partition(".")[0]
    datas += copy_metadata(owner_of(entry_point)) + collect_data_files(package)
    hiddenimports += [entry_point.module]
