package io.fixdetect.ingest.git;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts a source file into statements and blocks: by indentation in Python, and else by braces. It is no parser, and
 * takes any text; what it misreads, it misreads alike before and after a change.
 */
final class StatementScanner {
    /** Deeper blocks count as part of the one around them, and longer statements are cut. Both bound the work. */
    private static final int DEEPEST = 50;

    private static final int LONGEST = 1000;

    private static final String STRING = "\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)'''|`[^`]*+`"
            + "|\"(?:[^\"\\\\\\n]++|\\\\.){0,500}+\"|'(?:[^'\\\\\\n]++|\\\\.){0,500}+'";
    private static final String OTHER = "|\\w++|(?<space>\\s++)|=>|->|(?s:.)";
    private static final Pattern PYTHON_TOKEN = Pattern.compile("(?<string>" + STRING + ")|(?<comment>#.*+)" + OTHER);
    private static final Pattern TOKEN =
            Pattern.compile("(?<string>" + STRING + ")|(?<comment>//.*+|/\\*(?s:.*?)(?:\\*/|\\z))" + OTHER);
    private static final Pattern PYTHON_BLOCK =
            Pattern.compile("(?:async )?(?:if|elif|else|for|while|try|except|finally|with|def|class)\\b");
    private static final Pattern TITLE = Pattern.compile("(?:it|test|specify)(?:\\.\\w+)*\\( ?(['\"`])(.+?)\\1");
    private static final Pattern SUITE = Pattern.compile("(?:describe|context|suite|test\\.describe)\\b");

    /** A block that has not ended, with the brackets that were open at its start or, in Python, its indent. */
    private record Block(Statement head, int level) {}

    private final boolean python;
    private final boolean needsSemicolons;
    private final List<Statement> statements = new ArrayList<>();
    private final Deque<Block> blocks = new ArrayDeque<>();
    private final StringBuilder text = new StringBuilder();
    private final StringBuilder code = new StringBuilder();
    private String previous = "";
    private int brackets;
    private int indent;

    private StatementScanner(String path) {
        python = path.endsWith(".py");
        needsSemicolons = path.matches(".*\\.(?:java|cs|php|rs)");
    }

    static List<Statement> of(String path, String source) {
        StatementScanner scanner = new StatementScanner(path);
        for (Matcher token = (scanner.python ? PYTHON_TOKEN : TOKEN).matcher(source); token.find(); ) {
            if (token.group("space") != null) {
                scanner.space(token.group(), token.end() < source.length() ? source.charAt(token.end()) : ' ');
            } else if (token.group("comment") == null) {
                scanner.take(token.group(), token.group("string") != null);
            }
        }
        scanner.end();
        return scanner.statements;
    }

    private void space(String space, char next) {
        int newLine = space.lastIndexOf('\n');
        boolean goesOn =
                brackets > 0 || needsSemicolons || next == '.' || next == '{' || previous.matches("[\\\\.,=+&|]|=>");
        if (newLine >= 0 && !goesOn) {
            end();
            indent = space.length() - newLine - 1;
            while (python && next != '#' && !blocks.isEmpty() && blocks.element().level >= indent) {
                blocks.pop();
            }
        } else if (!text.isEmpty() && next != '.' && next != ')' && !previous.equals("(")) {
            append(" ", " ");
        }
    }

    private void take(String token, boolean isString) {
        if (python
                ? token.equals(":")
                        && brackets == 0
                        && PYTHON_BLOCK.matcher(code).lookingAt()
                : token.equals("{") && opensBlock()) {
            end().ifPresent(this::open);
            brackets = 0;
        } else if (!python && token.equals("}") && brackets == 0) {
            end();
            brackets = blocks.isEmpty() ? 0 : blocks.pop().level;
        } else if (token.equals(";") && brackets == 0) {
            end();
        } else {
            brackets = Math.max(0, brackets + (token.matches("[(\\[{]") ? 1 : token.matches("[)\\]}]") ? -1 : 0));
            append(token, isString ? "\"\"" : token);
        }
        previous = token;
    }

    /** Other braces hold an object or an array. */
    private boolean opensBlock() {
        return blocks.size() < DEEPEST
                && !text.isEmpty()
                && (previous.matches("\\)|=>|->")
                        || (brackets == 0 && !previous.matches("[=,:\\]]|return|import|const|let|var")));
    }

    private void open(Statement head) {
        if (head.scope.isEmpty() && !SUITE.matcher(head.code).lookingAt()) {
            Matcher title = TITLE.matcher(head.text);
            head.scope = title.lookingAt()
                    ? title.group(2)
                    : MethodScanner.declaredBy(head.code + (python ? "" : " {")).orElse("");
            head.declaresScope = !head.scope.isEmpty();
            for (int i = statements.size() - 2;
                    i >= 0 && statements.get(i).code.startsWith("@") && !statements.get(i).declaresScope;
                    i--) {
                statements.get(i).scope = head.scope;
            }
        }
        blocks.push(new Block(head, python ? indent : brackets));
    }

    private void append(String toText, String toCode) {
        if (text.length() < LONGEST) {
            text.append(toText, 0, Math.min(LONGEST, toText.length()));
            code.append(toCode, 0, Math.min(LONGEST, toCode.length()));
        }
    }

    /** What only closes brackets is no statement. */
    private Optional<Statement> end() {
        Optional<Statement> ended = Optional.of(new Statement(
                        text.toString().strip().replaceAll("\\s+", " "),
                        code.toString().strip(),
                        blocks.isEmpty() ? null : blocks.element().head))
                .filter(statement -> !statement.code.matches("[)\\], \"]*"));
        ended.ifPresent(statement -> {
            statement.scope = statement.parent == null ? "" : statement.parent.scope;
            statements.add(statement);
        });
        text.setLength(0);
        code.setLength(0);
        return ended;
    }
}
