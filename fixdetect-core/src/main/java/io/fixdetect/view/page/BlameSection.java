package io.fixdetect.view.page;

import io.fixdetect.model.Blame;
import io.fixdetect.model.Suspect;
import io.fixdetect.model.Timeline;
import io.fixdetect.view.text.CauseSentences;
import io.fixdetect.view.text.Words;
import java.util.List;
import java.util.stream.Stream;

/** The part of an issue's page on the changes that may have introduced an issue, or ended it. */
public record BlameSection(String anchor, String heading, String sentence, Blame blame, Timeline timeline) {
    public record Row(Suspect suspect, Timeline timeline) {
        public String commit() {
            return CauseSentences.commit(suspect);
        }

        public String build() {
            return suspect.build().isEmpty() ? "" : Words.build(suspect.build());
        }

        public String probability() {
            return Words.blame(suspect.probability());
        }

        public String overlap() {
            return CauseSentences.overlap(suspect.overlap());
        }

        public String evidence() {
            return CauseSentences.evidence(suspect, timeline);
        }
    }

    public record Places(String title, List<Row> rows) {}

    public List<Row> commits() {
        return rows(blame.commits());
    }

    public List<Places> places() {
        return Stream.of(new Places("Files", rows(blame.files())), new Places("Methods", rows(blame.methods())))
                .filter(places -> !places.rows.isEmpty())
                .toList();
    }

    private List<Row> rows(List<Suspect> suspects) {
        return suspects.stream().map(suspect -> new Row(suspect, timeline)).toList();
    }
}
