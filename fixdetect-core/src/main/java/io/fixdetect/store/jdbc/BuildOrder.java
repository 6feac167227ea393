package io.fixdetect.store.jdbc;

import io.fixdetect.model.Build;
import java.sql.SQLException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the place of a build from its id. */
final class BuildOrder {
    private static final Pattern NUMBERED = Pattern.compile("(\\D*)(\\d{1,18})");

    /** An id of this length or more with which the commit begins is a hash, even if it has only digits. */
    private static final int SHORT_HASH = 7;

    private final BuildTable builds;

    BuildOrder(BuildTable builds) {
        this.builds = builds;
    }

    long of(String id, Optional<String> commit) throws SQLException {
        Optional<Place> known = builds.find(id);
        if (known.isPresent()) {
            return known.get().position();
        }
        Matcher numbered = NUMBERED.matcher(id);
        boolean hash = id.length() >= SHORT_HASH && commit.orElse("").startsWith(id);
        if (numbered.matches() && !hash && isSeries(numbered.group(1))) {
            return Long.parseLong(numbered.group(2));
        }
        return latest();
    }

    /** For an imported build, whose order holds within its own history only, unless it is the build's number. */
    long of(Build imported, long previous) throws SQLException {
        long own = of(imported.id(), imported.commit());
        return builds.find(imported.id()).isPresent() ? own : Math.max(own, previous);
    }

    private long latest() throws SQLException {
        return builds.followedBy(0).map(Place::position).orElse(0L);
    }

    /** Plain numbers always count. Of prefixes only the job's own does: pr-7 is not the seventh build. */
    private boolean isSeries(String prefix) throws SQLException {
        Optional<Place> first = builds.first();
        if (prefix.isEmpty() || first.isEmpty()) {
            return true;
        }
        Matcher firstId = NUMBERED.matcher(builds.facts(first.get()).id());
        return firstId.matches() && firstId.group(1).equals(prefix);
    }
}
