"""Grade again whenever a learner saves."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import watchfiles

from common.errors import InputError
from mlclass.grader.discovery import SUFFIXES, Copy, check_exist
from mlclass.grader.grading import GradedCopy, grade_copy
from mlclass.grader.report import Report, grade_paths, usual_path
from mlclass.learner.python_child import PythonChild


def watch(
    paths: Sequence[Path], exercise: str | None, only: str | None = None
) -> Iterator[Report | InputError]:
    """A report now, and another after each save. A problem is yielded, as it may be mended."""
    paths = paths or [usual_path(exercise)]
    known: dict[tuple[str, str, Path], GradedCopy] = {}

    def grade(copy: Copy, task: str) -> GradedCopy:
        key = copy.exercise, copy.language, copy.folder.resolve()
        if key not in known:
            known[key] = grade_copy(copy, task)
        return known[key]

    started = False
    for touched in _touched_folders(paths):
        # Python may import from an earlier exercise, and any work may use a shared folder.
        changed = [name for name, _, folder in known if folder in touched]
        shared = touched - {folder for _, _, folder in known}
        for name, language, folder in list(known):
            may_import = language == "Python" and any(each <= name for each in changed)
            if shared or may_import or name in changed:
                del known[name, language, folder]
        try:
            yield grade_paths(paths, exercise, only, grade)
        except InputError as error:
            if not started:
                raise
            yield error
        started = True
        if any(language == "Python" for _, language, _ in known):
            PythonChild.prepare()


def _touched_folders(paths: Sequence[Path]) -> Iterator[set[Path]]:
    """First none, once the watcher is listening, and then those of each save."""
    check_exist(*paths)
    usual = watchfiles.DefaultFilter()
    changes = watchfiles.watch(
        *((path if path.is_dir() else path.parent).resolve() for path in paths),
        # A name without an ending may be a whole folder that was moved or deleted.
        watch_filter=lambda change, name: (
            Path(name).suffix.lower() in (*SUFFIXES, "") and usual(change, name)
        ),
        recursive=any(path.is_dir() for path in paths),
        step=15,  # milliseconds of quiet that end a save
        rust_timeout=100,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    for count, saved in enumerate(changes):
        if saved or count == 0:
            yield {Path(name).parent for _, name in saved}
