package io.fixdetect.polluters.heap;

import io.fixdetect.polluters.read.FieldReader;
import io.fixdetect.polluters.read.RawAccess;
import io.fixdetect.polluters.read.TextValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** One of the JDK's own settings. Its other static fields change all the time, and are not looked at. */
final class JdkRoot extends HeapRoot {
    private static final List<String> NAMES = List.of(
            "System.properties",
            "System.out",
            "System.err",
            "System.in",
            "Locale.default",
            "Locale.default.format",
            "TimeZone.default");

    private static final TextValue SYSTEM_ZONE = new TextValue("the system's");

    private final RawAccess raw;
    private final @Nullable FieldReader zone;

    private JdkRoot(String name, RawAccess raw) {
        super(name, Origin.UNKNOWN, true, null);
        this.raw = raw;
        this.zone = name.equals("TimeZone.default") ? FieldReader.find(TimeZone.class, "defaultTimeZone", raw) : null;
    }

    static List<HeapRoot> all(RawAccess raw) {
        List<HeapRoot> all = new ArrayList<>();
        for (String name : NAMES) {
            all.add(new JdkRoot(name, raw));
        }
        return all;
    }

    @Override
    @Nullable
    Object read() {
        return switch (name) {
            case "System.properties" -> System.getProperties();
            case "System.out" -> System.out;
            case "System.err" -> System.err;
            case "System.in" -> System.in;
            case "Locale.default" -> Locale.getDefault();
            case "Locale.default.format" -> formatLocale();
            default -> timeZone();
        };
    }

    /** Null while it follows the default, so that one change is not told twice. */
    private static @Nullable Locale formatLocale() {
        Locale format = Locale.getDefault(Locale.Category.FORMAT);
        return format.equals(Locale.getDefault()) ? null : format;
    }

    /** Asking for the default would fix it, before a test has had the chance to set {@code user.timezone}. */
    private TextValue timeZone() {
        Object set = zone == null || raw.shouldBeInitialized(TimeZone.class) ? null : zone.readStatic();
        if (!(set instanceof TimeZone current) || !ClassLayouts.isJdk(current.getClass())) {
            return set == null ? SYSTEM_ZONE : new TextValue(set.getClass().getName());
        }
        String system = System.getProperty("user.timezone", "");
        boolean same = system.equals(current.getID())
                || (system.startsWith("GMT")
                        && TimeZone.getTimeZone(system).getID().equals(current.getID()));
        return same ? SYSTEM_ZONE : new TextValue(current.getID());
    }
}
