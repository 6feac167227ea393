package io.fixdetect.symptom.trace;

import io.fixdetect.symptom.text.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the stack that a sanitizer, libFuzzer or gdb prints for a crash of C, C++ or Rust. */
final class NativeTraces {
    private static final Pattern ERROR = Pattern.compile("(?:ERROR|WARNING): (?:\\w+Sanitizer|libFuzzer): "
            + "((?:attempting |detected |deadly |data |memory )*+[\\w-]++)|Program \\w+ (?:with )?signal (SIG\\w++)");

    /** A sanitizer's frame has no "at" before its file, and gdb's first has no address. */
    private static final Pattern FRAME = Pattern.compile("#(\\d{1,4})\\s++(?:0x\\p{XDigit}++\\s++(?:in )?)?(.++)");

    private static final Pattern FILE = Pattern.compile(" ([^\\s():]++):\\d++(?::\\d++)?(?: \\(.*)?$");
    private static final Pattern LIBRARY = Pattern.compile(
            "(?:_|std::|fuzzer::|core::|alloc::|operator (?:new|delete)).*|"
                    + "abort|raise|pthread_kill|free|[mc]alloc|realloc|mem(?:cpy|move|set|cmp)|strn?(?:len|cpy|cat|cmp)");
    private static final Pattern RUST_HASH = Pattern.compile("::h\\p{XDigit}{16}$");

    private NativeTraces() {}

    static Optional<Trace> read(FailureText text) {
        String type = "";
        List<Frame> frames = new ArrayList<>();
        int next = 0;
        for (String line : text.lines()) {
            Matcher frame = FRAME.matcher(line.strip());
            if (frame.matches() && Integer.parseInt(frame.group(1)) == next) {
                next++;
                frameOf(frame.group(2)).ifPresent(frames::add);
            } else if (next > 0) {
                // Any further stack says where the memory was allocated or freed.
                break;
            } else if (type.isEmpty()) {
                type = typeIn(line);
            }
        }
        // Other languages number their frames too, but print neither such an error nor addresses.
        boolean isNative = !type.isEmpty()
                || text.lines().stream()
                        .anyMatch(line -> line.contains(" 0x")
                                && FRAME.matcher(line.strip()).matches());
        return frames.isEmpty() || !isNative
                ? Optional.empty()
                : Optional.of(new Trace(
                        new ThrownException(type.isEmpty() ? text.declared().type() : type, ""), frames));
    }

    private static String typeIn(String line) {
        Matcher error = ERROR.matcher(line);
        if (!error.find()) {
            return "";
        }
        return error.group(1) == null ? error.group(2) : error.group(1).replace(' ', '-');
    }

    /** Empty for an address without a symbol. */
    private static Optional<Frame> frameOf(String call) {
        Matcher file = FILE.matcher(call);
        boolean hasFile = file.find();
        String signature = (hasFile ? call.substring(0, file.start()) : call).replace("(anonymous namespace)::", "");
        String function = RUST_HASH
                .matcher(withoutTypeArguments(Strings.before(signature, '(')).strip())
                .replaceFirst("");
        if (function.isEmpty() || function.startsWith("??")) {
            return Optional.empty();
        }
        // A template's instance is printed with its return type in front.
        String name = function.contains("operator") ? function : Strings.afterLast(function, ' ');
        String path = hasFile ? file.group(1) : "";
        Frame frame = SourcePaths.frame(path, name.replace("::", "."));
        boolean library = LIBRARY.matcher(name).matches() || path.startsWith("/usr/include/");
        return Optional.of(new Frame(
                hasFile ? frame.owner() : frame.function(),
                hasFile ? frame.function() : "",
                frame.file(),
                library ? Frame.Origin.LIBRARY : frame.origin()));
    }

    private static String withoutTypeArguments(String name) {
        StringBuilder plain = new StringBuilder();
        int depth = 0;
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            depth += c == '<' ? 1 : 0;
            if (depth == 0) {
                plain.append(c);
            }
            depth -= c == '>' && depth > 0 ? 1 : 0;
        }
        return plain.toString();
    }
}
