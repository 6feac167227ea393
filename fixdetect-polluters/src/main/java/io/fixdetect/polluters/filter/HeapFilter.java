package io.fixdetect.polluters.filter;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What is not looked at. The user's includes win over the defaults, and the user's ignores over both. Immutable. */
public final class HeapFilter {
    /** Runners, mocking and coverage tools, and languages' runtimes. */
    private static final List<String> TOOLS = List.of(
            "io.fixdetect.polluters.",
            "org.junit.",
            "junit.",
            "org.testng.",
            "org.opentest4j.",
            "org.hamcrest.",
            "org.spockframework.",
            "net.jqwik.",
            "org.apache.maven.surefire.",
            "org.apache.maven.plugin.surefire.",
            "org.gradle.",
            "worker.org.gradle.",
            "com.intellij.",
            "org.mockito.",
            "org.powermock.",
            "org.easymock.",
            "mockit.",
            "io.mockk.",
            "net.bytebuddy.",
            "org.objenesis.",
            "net.sf.cglib.",
            "javassist.",
            "org.jacoco.",
            "net.sourceforge.cobertura.",
            "kotlin.",
            "scala.",
            "groovy.",
            "org.codehaus.groovy.",
            "org.apache.groovy.",
            "org.slf4j.",
            "org.apache.commons.logging.");

    /** As a word of a field's name, or the last of a class's. */
    private static final Set<String> CACHES =
            Set.of("cache", "caches", "cached", "caching", "memo", "memoized", "interned", "interner", "lazy");

    /** What a mapper fills as it reads, under names that do not say so. */
    private static final Set<String> JACKSON_CACHES =
            Set.of("_rootDeserializers", "_rootCharSymbols", "_byteSymbolCanonicalizer", "_recyclerPool");

    private static final List<String> LOGGER_ENDINGS =
            List.of("Logger", "LoggerContext", "LoggerRepository", "LogManager");

    /** The JDK and JNA set these when something is first used. */
    private static final Globs SET_ON_FIRST_USE = new Globs(List.of(
            "System.properties[user.timezone]",
            "System.properties[sun.*]",
            "System.properties[jna.*]",
            "System.properties[jnidispatch.path]"));

    private final Globs ignored;
    private final Globs included;

    public HeapFilter(List<String> ignored, List<String> included) {
        this.ignored = new Globs(ignored);
        this.included = new Globs(included);
    }

    public static boolean isTool(String className) {
        for (String prefix : TOOLS) {
            if (className.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    public boolean readsStaticsOf(String className) {
        return !isTool(className) || included.reachInto(className);
    }

    public boolean skips(Field field) {
        String owner = field.getDeclaringClass().getName();
        String name = owner + "." + field.getName();
        boolean isStatic = Modifier.isStatic(field.getModifiers());
        return ignored.cover(name)
                || (!included.cover(name)
                        && ((isStatic && (field.isSynthetic() || isTool(owner)))
                                || field.getName().startsWith("$")
                                || field.getName().startsWith("__")
                                || isCache(field)));
    }

    /** A boolean such as {@code cacheEnabled} is a setting. */
    private static boolean isCache(Field field) {
        List<String> words = words(field.getName());
        return field.getType() == boolean.class
                ? words.contains("cached")
                : !Collections.disjoint(CACHES, words) || JACKSON_CACHES.contains(field.getName());
    }

    /** Whether what objects of a class hold is passed over, wherever they are. */
    public boolean skips(Class<?> type) {
        String name = type.getName();
        return ignored.cover(name) || (!included.cover(name) && isLoggerOrCache(name));
    }

    public boolean includesAnything() {
        return !included.isEmpty();
    }

    public boolean includes(String path) {
        return included.cover(path);
    }

    public boolean skips(String path) {
        return ignored.cover(path) || (SET_ON_FIRST_USE.cover(path) && !included.cover(path));
    }

    private static boolean isLoggerOrCache(String className) {
        for (String ending : LOGGER_ENDINGS) {
            if (className.endsWith(ending)) {
                return true;
            }
        }
        String simple = className.substring(className.lastIndexOf('.') + 1);
        return simple.endsWith("Cache")
                || simple.contains("Memoizing")
                || simple.endsWith("LazyImpl")
                || simple.equals("LRUMap")
                || className.startsWith("org.slf4j.")
                || className.startsWith("com.github.benmanes.caffeine.")
                || className.startsWith("com.google.common.cache.");
    }

    /** Both {@code userCache} and {@code USER_CACHE} have the words user and cache. */
    public static List<String> words(String name) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 1; i <= name.length(); i++) {
            if (i == name.length()
                    || !Character.isLetter(name.charAt(i))
                    || !Character.isLetter(name.charAt(i - 1))
                    || (Character.isUpperCase(name.charAt(i)) && Character.isLowerCase(name.charAt(i - 1)))) {
                words.add(name.substring(start, i).toLowerCase(Locale.ROOT));
                start = i;
            }
        }
        return words;
    }
}
