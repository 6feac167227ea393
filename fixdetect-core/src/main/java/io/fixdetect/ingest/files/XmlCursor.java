package io.fixdetect.ingest.files;

import static java.util.Objects.requireNonNull;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.exc.WstxEOFException;
import com.ctc.wstx.exc.WstxLazyException;
import com.ctc.wstx.stax.WstxInputFactory;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.values.ClippedText;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/**
 * Walks the elements of an XML file. Whoever enters an element with {@link #nextChild} must leave it: by {@link #skip},
 * by {@link #text}, or by calling {@code nextChild} until it returns false. Text that nobody asks for is never built.
 */
public final class XmlCursor {
    private static final XMLInputFactory FACTORY = newFactory();

    /** Reads the element that the cursor is in, and leaves it. */
    public interface ElementReader {
        void read() throws InputException;
    }

    /** As {@link ElementReader}, with a result. */
    public interface ValueReader<T> {
        T read() throws InputException;
    }

    private final String source;
    private final XMLStreamReader2 xml;
    private final AttributeText attributeText = new AttributeText();
    private final int linesBeforeStart;

    private XmlCursor(TextFile text, Function<String, Reader> fromStart) throws InputException {
        source = text.file().source();
        if (text.file().size() > InputLimits.XML_BYTES) {
            throw new InputException(source, "is larger than the limit of " + InputLimits.XML_BYTES + " bytes");
        }
        // Scripts often put a blank line before the declaration, which XML forbids.
        String start = text.start().stripLeading();
        linesBeforeStart = (int) text.start()
                .chars()
                .limit(text.start().length() - start.length())
                .filter(c -> c == '\n')
                .count();
        try {
            xml = (XMLStreamReader2) FACTORY.createXMLStreamReader(fromStart.apply(start));
        } catch (XMLStreamException e) {
            throw explain(source, 1, e);
        }
    }

    /** The cursor starts before the root element. */
    public static XmlCursor of(TextFile text) throws InputException {
        return new XmlCursor(text, start -> text.readerFrom(LeadingProperties.remove(start)));
    }

    /** For the files that Jenkins writes. */
    public static XmlCursor ofXStream(TextFile text) throws InputException {
        return new XmlCursor(text, start -> new NulReferenceFilter(text.readerFrom(start)));
    }

    /** The name of the root element, or the empty string if the file is not XML. The file is left unread. */
    public static String rootName(TextFile text) {
        if (!text.startsWithMarkup()) {
            return "";
        }
        try {
            return new XmlCursor(text, StringReader::new).enterRoot();
        } catch (InputException mayEndBeyondTheStart) {
            return rootName(text.file());
        }
    }

    /** The empty string also if the file is unreadable. */
    public static String rootName(InputFile file) {
        try (TextFile text = TextFile.open(file)) {
            return of(text).enterRoot();
        } catch (InputException e) {
            return "";
        }
    }

    /** Returns its name. */
    public String enterRoot() throws InputException {
        return nextChild() ? name() : "";
    }

    /** Enters the next child of the current element, or leaves that element and returns false. */
    public boolean nextChild() throws InputException {
        return nextChild(null);
    }

    /** Also collects the text on the way. */
    public boolean nextChild(@Nullable ClippedText text) throws InputException {
        try {
            while (xml.hasNext()) {
                int event = xml.next();
                if (event == XMLStreamConstants.START_ELEMENT || event == XMLStreamConstants.END_ELEMENT) {
                    return event == XMLStreamConstants.START_ELEMENT;
                }
                if (text != null && (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA)) {
                    text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
                }
            }
            return false;
        } catch (XMLStreamException e) {
            throw explain(e);
        } catch (WstxLazyException e) {
            throw explain((XMLStreamException) requireNonNull(e.getCause()));
        }
    }

    /** Without its namespace prefix. */
    public String name() {
        String name = xml.getLocalName();
        return name.substring(name.indexOf(':') + 1);
    }

    public boolean hasAttribute(String name) {
        return indexOf(name) >= 0;
    }

    /** Stripped, and empty if it is absent. */
    public String attribute(String name) {
        attributeText.clear();
        return appendAttribute(name) ? attributeText.toString() : "";
    }

    /** Two attributes with a separator between them, each stripped. Empty unless both have a value. */
    public String attributes(String first, char separator, String second) {
        attributeText.clear();
        if (!appendAttribute(first)) {
            return "";
        }
        attributeText.append(separator);
        return appendAttribute(second) ? attributeText.toString() : "";
    }

    private int indexOf(String attribute) {
        return xml.getAttributeIndex("", attribute);
    }

    /** Returns whether there was anything to append. */
    private boolean appendAttribute(String name) {
        int index = indexOf(name);
        if (index < 0) {
            return false;
        }
        int before = attributeText.length();
        try {
            xml.getAttributeAs(index, attributeText);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(
                    "the parser throws only what a decoder does, and this one throws nothing", e);
        }
        return attributeText.length() > before;
    }

    public void skip() throws InputException {
        for (int depth = 1; depth > 0; ) {
            depth += nextChild() ? 1 : -1;
        }
    }

    /** Reads each child of one name, and skips the others. */
    public void forEach(String element, ElementReader reader) throws InputException {
        while (nextChild()) {
            if (name().equals(element)) {
                reader.read();
            } else {
                skip();
            }
        }
    }

    /** Reads the first child of one name, and skips the others. */
    public <T> Optional<T> child(String element, ValueReader<T> reader) throws InputException {
        List<T> values = new ArrayList<>(1);
        forEach(element, () -> values.add(reader.read()));
        return values.stream().findFirst();
    }

    /** The element's own text, stripped, and clipped like a message. */
    public String text() throws InputException {
        return text(InputLimits.KEPT_MESSAGE_CHARS);
    }

    public String text(int keptChars) throws InputException {
        ClippedText text = new ClippedText(keptChars);
        while (nextChild(text)) {
            skip();
        }
        return text.toString();
    }

    /** Checks that nothing follows the root element: a second document there would go unread. */
    public void finish() throws InputException {
        nextChild();
    }

    private InputException explain(XMLStreamException e) {
        Location location = e.getLocation() == null ? xml.getLocation() : e.getLocation();
        return explain(source, linesBeforeStart + Math.max(1, location.getLineNumber()), e);
    }

    private static InputException explain(String source, int line, XMLStreamException e) {
        if (e.getCause() instanceof IOException cause) {
            return InputException.of(source, line, cause);
        }
        // The parser's later lines repeat the location.
        String detail = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
        String problem;
        if (e instanceof WstxEOFException) {
            problem = "the XML is cut off";
        } else if (detail.startsWith("Undeclared general entity")) {
            problem = "the XML uses an entity, and entities are never expanded (" + detail + ")";
        } else if (detail.contains("limit (")) {
            problem = "the XML is beyond a limit (" + detail + ")";
        } else {
            problem = "the XML is not well-formed (" + detail + ")";
        }
        return new InputException(source, line, problem, e);
    }

    /** Named directly: in a host such as Jenkins, service lookup finds whichever parser another plugin brought. */
    private static XMLInputFactory newFactory() {
        XMLInputFactory factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // An undeclared prefix is no reason to lose a report.
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // Woodstox hands over long text in pieces only if this is set explicitly.
        factory.setProperty(XMLInputFactory.IS_COALESCING, false);
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, true);
        factory.setProperty(WstxInputProperties.P_ALLOW_XML11_ESCAPED_CHARS_IN_XML10, true);
        factory.setProperty(WstxInputProperties.P_ALLOW_SURROGATE_PAIR_ENTITIES, true);
        factory.setProperty(WstxInputProperties.P_MAX_CHARACTERS, InputLimits.XML_BYTES);
        factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, InputLimits.XML_DEPTH);
        factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTES_PER_ELEMENT, InputLimits.XML_ATTRIBUTES);
        factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, InputLimits.XML_ATTRIBUTE_CHARS);
        return factory;
    }
}
