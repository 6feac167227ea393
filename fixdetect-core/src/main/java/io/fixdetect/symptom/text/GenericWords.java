package io.fixdetect.symptom.text;

import io.fixdetect.symptom.trace.Messages;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Knows the words that runners, runtimes and assertion libraries use for any failure at all. */
public final class GenericWords {
    /** In the singular, as {@link Messages} gives them. */
    private static final Set<String> GENERIC = Strings.wordSet("""
            a an the this thi that it its of to in on at by for from with within without after before while during
            and or but because as than no not non any some one more out up due see
            be been is are was were has have had do doe did didn doesn t can cannot could should must will
            test case suite step scenario build run setup teardown hook assert assertion check condition verification
            fail failed failing failure error exception problem unexpected unknown invalid illegal wrong bad
            occurred happened thrown threw raised caught went something nothing detail log output message
            expect expected expecting actual got want wanted received found equal match matche differ satisfied met
            fulfilled true false null none nil undefined empty value result state argument
            time timed timeout wait waiting waited exceeded elapsed expired long too deadline context
            process command exit exited code statu zero returned terminated aborted cancelled canceled crashed
            read reading invoke property propertie object attribute reference instance set index bound length range
            size element present operation valid current thread panicked left right
            diagnostic dump timestamp
            """);

    private GenericWords() {}

    /** How many different words could tell this failure from unrelated ones. */
    public static long countTelling(List<String> words) {
        return words.stream()
                .map(word -> word.toLowerCase(Locale.ROOT))
                .filter(word -> !GENERIC.contains(word))
                .distinct()
                .count();
    }
}
