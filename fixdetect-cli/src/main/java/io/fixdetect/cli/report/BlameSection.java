package io.fixdetect.cli.report;

import io.fixdetect.model.Blame;
import io.fixdetect.model.Suspect;
import io.fixdetect.view.CauseSentences;
import io.fixdetect.view.Words;
import java.util.List;

/** What blame.mustache shows: the changes that may have introduced an issue, or ended it. */
record BlameSection(String anchor, String heading, String sentence, Blame blame, String measure) {
    record Row(Suspect suspect) {
        String commit() {
            return CauseSentences.commit(suspect);
        }

        String build() {
            return suspect.build().isEmpty() ? "" : Words.build(suspect.build());
        }

        String probability() {
            return Words.confidence(suspect.probability());
        }

        String overlap() {
            return CauseSentences.overlap(suspect.overlap());
        }

        String evidence() {
            return CauseSentences.evidence(suspect);
        }

        String degree() {
            return CauseSentences.degree(suspect.degree());
        }
    }

    record Places(String title, List<Row> rows) {}

    List<Row> commits() {
        return rows(blame.commits());
    }

    List<Places> places() {
        return List.of(new Places("Files", rows(blame.files())), new Places("Methods", rows(blame.methods()))).stream()
                .filter(places -> !places.rows.isEmpty())
                .toList();
    }

    private static List<Row> rows(List<Suspect> suspects) {
        return suspects.stream().map(Row::new).toList();
    }
}
