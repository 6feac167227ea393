package io.fixdetect.selection.output;

import java.util.Collection;
import java.util.stream.Collectors;

/**
 * A plugin that has pytest leave classes out. Arguments cannot do that: a report's names are not those that pytest takes,
 * a module's own tests cannot be named without its classes, and one name that no longer exists stops the whole run.
 */
final class PytestPlugin {
    /** The way through UTF-16 joins the two escapes of a character beyond U+FFFF. */
    private static final String PLUGIN = """
            # %s Use: PYTHONPATH=THIS_FOLDER pytest -p THIS_MODULE
            LEFT_OUT = set('''
            %s'''.encode('utf-16', 'surrogatepass').decode('utf-16').split('\\n')) - {''}


            def class_in_report(item):
                path, *names = item.nodeid.partition('[')[0].split('::')
                module = path[:-3] if path.endswith('.py') else path
                return '.'.join([module.replace('/', '.')] + names[:-1])


            def pytest_collection_modifyitems(config, items):
                config.hook.pytest_deselected(items=[item for item in items if class_in_report(item) in LEFT_OUT])
                items[:] = [item for item in items if class_in_report(item) not in LEFT_OUT]
            """;

    private PytestPlugin() {}

    static String leavingOut(Collection<String> classes) {
        return PLUGIN.formatted(
                Listing.TITLE,
                classes.stream().map(name -> Escapes.of(name) + '\n').collect(Collectors.joining()));
    }
}
