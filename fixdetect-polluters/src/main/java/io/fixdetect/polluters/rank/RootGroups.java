package io.fixdetect.polluters.rank;

import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.names.RootNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Makes one finding of the many properties or files that the same tests leave, since one tear-down mends them all. */
final class RootGroups {
    private static final int MOST_APART = 5;

    private RootGroups() {}

    /** A root that another test was seen to read keeps a finding of its own. */
    static List<RootFinding> join(List<RootFinding> findings) {
        List<RootFinding> joined = new ArrayList<>();
        Map<List<Object>, List<RootFinding>> groups = new LinkedHashMap<>();
        for (RootFinding finding : findings) {
            if (finding.evidence() == Evidence.FILE
                    || (finding.evidence() == Evidence.SETTING && RootNames.isAProperty(finding.root()))) {
                List<Object> key = List.of(finding.evidence(), finding.tests());
                groups.putIfAbsent(key, new ArrayList<>());
                requireNonNull(groups.get(key)).add(finding);
            } else {
                joined.add(finding);
            }
        }
        for (List<RootFinding> group : groups.values()) {
            joined.addAll(group.size() > MOST_APART ? List.of(asOne(group)) : group);
        }
        return joined;
    }

    private static RootFinding asOne(List<RootFinding> group) {
        SortedSet<String> roots = new TreeSet<>();
        for (RootFinding finding : group) {
            roots.add(finding.root());
        }
        String shared = roots.first()
                .substring(
                        0,
                        Arrays.mismatch(
                                roots.first().toCharArray(), roots.last().toCharArray()));
        RootFinding first = group.get(0);
        return new RootFinding(
                shared + (RootNames.isAProperty(shared) ? "*]" : "*"),
                roots,
                first.evidence(),
                first.tests(),
                List.of());
    }
}
