package io.fixdetect.polluters.code;

import static java.util.Objects.requireNonNull;

import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Tells the project's classes from those of its libraries, as they are loaded. They are those in folders, and those of the
 * project's other modules, which a build tool hands over as jars. Thread-safe.
 */
public final class ProjectClasses {
    /** The folder or jar of each of the project's classes. */
    private final Map<String, String> own = new ConcurrentHashMap<>();

    private final Set<String> locations = ConcurrentHashMap.newKeySet();
    private final Set<String> testLocations = ConcurrentHashMap.newKeySet();
    private final Set<String> organisations = ConcurrentHashMap.newKeySet();
    private final Map<String, Set<String>> subtypes = new ConcurrentHashMap<>();

    /** Notes a class that is being loaded, and returns whether it is the project's. */
    public boolean add(String name, @Nullable ProtectionDomain domain) {
        CodeSource source = domain == null ? null : domain.getCodeSource();
        String location = source == null || source.getLocation() == null
                ? ""
                : source.getLocation().getPath();
        if (!location.endsWith("/") && !isAnotherModule(name, location)) {
            return false;
        }
        if (location.endsWith("/")) {
            organisations.add(organisationOf(name));
        }
        own.put(name, location);
        locations.add(location);
        return true;
    }

    /** A module's jar is still where it was built, or has been installed as a snapshot. */
    private boolean isAnotherModule(String name, String jar) {
        int slash = jar.lastIndexOf('/');
        String folder = jar.substring(0, slash + 1);
        return folder.endsWith("/target/")
                || folder.endsWith("/build/libs/")
                || (jar.indexOf("-SNAPSHOT", slash) >= 0 && organisations.contains(organisationOf(name)));
    }

    /** The first two parts of a class's package, such as {@code com.acme}. */
    private static String organisationOf(String className) {
        int first = className.indexOf('.');
        int second = className.indexOf('.', first + 1);
        return className.substring(0, Math.max(0, second < 0 ? first : second));
    }

    public boolean owns(Class<?> type) {
        return own.containsKey(type.getName());
    }

    /** Notes a class whose tests are run. */
    public void addTestClass(String name) {
        testLocations.add(own.getOrDefault(name, ""));
    }

    /** Whether it comes from the tests' folder. Where all classes share one folder, none is known to be test code. */
    public boolean isTestCode(Class<?> type) {
        return owns(type) && testLocations.contains(own.get(type.getName())) && !testLocations.containsAll(locations);
    }

    boolean owns(String internalName) {
        return own.containsKey(internalName.replace('/', '.'));
    }

    /** Whether it comes from the tests' folder, whatever else is there. */
    boolean isBesideTheTests(String internalName) {
        String location = own.get(internalName.replace('/', '.'));
        return location != null && testLocations.contains(location);
    }

    /** Takes the internal names of one of the project's classes, and of a type that it extends or implements. */
    public void addSubtype(String subtype, String supertype) {
        if (!supertype.startsWith("java/")) {
            subtypes.putIfAbsent(supertype, ConcurrentHashMap.newKeySet());
            requireNonNull(subtypes.get(supertype)).add(subtype);
        }
    }

    Set<String> subtypesOf(String internalName) {
        return subtypes.getOrDefault(internalName, Set.of());
    }
}
