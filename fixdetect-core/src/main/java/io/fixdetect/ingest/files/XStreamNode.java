package io.fixdetect.ingest.files;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.values.ClippedText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An element of a small XStream document. XStream writes an object once, and later points to it by a relative path. */
public final class XStreamNode {
    private static final Pattern STEP = Pattern.compile("([^/\\[]+)(?:\\[([1-9]\\d{0,8})])?");

    /** Chooses the elements to keep; the root's children are at depth 1. */
    public interface Filter {
        boolean keeps(int depth, String element);
    }

    private final @Nullable XStreamNode parent;
    private final String reference;
    private final Map<String, List<XStreamNode>> children = new HashMap<>();
    private final String text;

    private XStreamNode(XmlCursor xml, @Nullable XStreamNode parent, int depth, Filter filter) throws InputException {
        this.parent = parent;
        this.reference = xml.attribute("reference");
        ClippedText ownText = new ClippedText(InputLimits.KEPT_TRACE_CHARS);
        while (xml.nextChild(ownText)) {
            String name = xml.name();
            if (filter.keeps(depth + 1, name)) {
                children.computeIfAbsent(name, unused -> new ArrayList<>())
                        .add(new XStreamNode(xml, this, depth + 1, filter));
            } else {
                xml.skip();
            }
        }
        this.text = ownText.toString();
    }

    /** Reads the element that the cursor is in. */
    public static XStreamNode read(XmlCursor xml, Filter filter) throws InputException {
        return new XStreamNode(xml, null, 0, filter);
    }

    /** Follows a path such as {@code a/b}, taking the last child of each name and resolving references. */
    public Optional<XStreamNode> last(String path) {
        Optional<XStreamNode> node = Optional.of(this);
        for (String name : path.split("/", -1)) {
            node = node.flatMap(
                            current -> current.child(name, current.named(name).size()))
                    .flatMap(XStreamNode::target);
        }
        return node;
    }

    /** The children of the element at a path that have one name. */
    public List<XStreamNode> all(String path, String name) {
        return last(path).map(node -> node.named(name)).orElse(List.of());
    }

    /** Empty if there is no such element. */
    public String text(String path) {
        return last(path).map(node -> node.text).orElse("");
    }

    private Optional<XStreamNode> target() {
        Optional<XStreamNode> node = Optional.of(this);
        for (Matcher step = STEP.matcher(reference); step.find(); ) {
            String name = step.group(1);
            int position = step.group(2) == null ? 1 : Integer.parseInt(step.group(2));
            node = node.flatMap(
                    current -> name.equals("..") ? Optional.ofNullable(current.parent) : current.child(name, position));
        }
        return node;
    }

    /** Positions count from 1. */
    private Optional<XStreamNode> child(String name, int position) {
        List<XStreamNode> named = named(name);
        return position < 1 || position > named.size() ? Optional.empty() : Optional.of(named.get(position - 1));
    }

    private List<XStreamNode> named(String name) {
        return children.getOrDefault(name, List.of());
    }
}
