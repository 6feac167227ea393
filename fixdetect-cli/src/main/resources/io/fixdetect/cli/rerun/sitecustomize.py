"""Python loads this at its start when fixdetect reruns tests.

It switches off pytest's retries, and takes the project's modules from the worktree under test, where an editable
install would take them from the user's checkout.
"""

import os
import sys

HERE = os.path.dirname(os.path.abspath(__file__))
CHECKOUT = os.environ.get("FIXDETECT_CHECKOUT", "")
WORKTREE = os.environ.get("FIXDETECT_WORKTREE", "")
PLUGIN = "fixdetect_no_retries"


def in_worktree(path):
    """The counterpart of a path among the checkout's sources, or else None."""
    if CHECKOUT == WORKTREE or not os.path.isabs(path):
        return None
    real = os.path.realpath(path)
    for other in (WORKTREE, sys.prefix, sys.base_prefix):
        if is_in(os.path.realpath(other), CHECKOUT) and is_in(real, os.path.realpath(other)):
            return None
    return WORKTREE + real[len(CHECKOUT):] if is_in(real, CHECKOUT) else None


def is_in(path, folder):
    return (path + os.sep).startswith(folder + os.sep)


def moved_if_there(path):
    moved = in_worktree(path)
    return moved if moved and os.path.exists(moved) else path


class NoRetries:
    """The pytest plugin."""

    @staticmethod
    def pytest_sessionstart():
        if "pytest_rerunfailures" in sys.modules:
            sys.modules["pytest_rerunfailures"].get_reruns_count = lambda item: None
        if "flaky.flaky_pytest_plugin" in sys.modules:
            sys.modules["flaky.flaky_pytest_plugin"].PLUGIN._should_rerun_test = lambda *arguments: False


class Finder:
    """Lets the other finders find a module, and then corrects what they found."""

    def find_spec(self, name, path=None, target=None):
        # Some finders ask all the others in turn, and so would ask this one again.
        if (name, get_ident()) in searching or (CHECKOUT == WORKTREE and name != "_pytest.config"):
            return None
        searching.add((name, get_ident()))
        try:
            specs = (other.find_spec(name, path, target) for other in sys.meta_path if hasattr(other, "find_spec"))
            spec = next((found for found in specs if found is not None), None)
        finally:
            searching.discard((name, get_ident()))
        if spec is None:
            return None
        return with_plugin(spec) if name == "_pytest.config" else redirected(spec)


def with_plugin(spec):
    """PYTEST_PLUGINS would stop a pytest that is started with another PYTHONPATH, and so cannot find the plugin."""
    execute = spec.loader.exec_module

    def execute_and_add(module):
        execute(module)
        if module.__name__ == spec.name:
            plugin = sys.modules[PLUGIN] = type(sys)(PLUGIN, "PYTEST_DONT_REWRITE")
            plugin.pytest_sessionstart = NoRetries.pytest_sessionstart
            module.default_plugins += (PLUGIN,)

    spec.loader.exec_module = execute_and_add
    return spec


def redirected(spec):
    moved = in_worktree(spec.origin) if spec.has_location else None
    if moved and os.path.exists(moved):
        from importlib.util import spec_from_file_location

        return spec_from_file_location(spec.name, moved)
    if spec.origin is None and any(map(in_worktree, spec.submodule_search_locations or ())):
        spec.submodule_search_locations = [moved_if_there(path) for path in spec.submodule_search_locations]
    return spec


def load_the_users_own():
    from importlib.machinery import PathFinder
    from importlib.util import module_from_spec

    spec = PathFinder.find_spec("sitecustomize", [path for path in sys.path if os.path.abspath(path) != HERE])
    if spec is not None and spec.loader is not None:
        spec.loader.exec_module(module_from_spec(spec))


if sys.version_info >= (3, 5):
    from _thread import get_ident

    searching = set()
    sys.path[:] = map(moved_if_there, sys.path)
    sys.meta_path.insert(0, Finder())
    load_the_users_own()
