package io.fixdetect.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import io.fixdetect.model.TestId;
import io.fixdetect.view.text.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;

/** Fills the pages. Every value is made printable and escaped, but for the core's SVG, which takes triple braces. */
final class Templates {
    private final Mustache.Compiler compiler = Mustache.compiler()
            .emptyStringIsFalse(true)
            .zeroIsFalse(true)
            .withFormatter(Templates::text)
            .withEscaper(text -> Escapers.HTML.escape(Printable.block(text)))
            .withLoader(name -> new StringReader(resource(name + ".mustache")));

    private final Map<String, Template> compiled = new HashMap<>();

    String render(String template, Object page) {
        return compiled.computeIfAbsent(template, compiler::loadTemplate).execute(page);
    }

    /** To see if a section is empty, Mustache asks for its text, and a record's would spell out all that it holds. */
    private static String text(Object value) {
        return value instanceof Record && !(value instanceof TestId)
                ? value.getClass().getSimpleName()
                : String.valueOf(value);
    }

    static String resource(String name) {
        try (InputStream in = requireNonNull(Templates.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
