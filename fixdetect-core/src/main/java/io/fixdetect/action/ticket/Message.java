package io.fixdetect.action.ticket;

import io.fixdetect.view.text.Clip;
import io.fixdetect.view.text.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The text of a ticket or a comment, before it is put into a system's markup. It fits Jira's 32,767 characters. */
public final class Message {
    private static final int LONGEST_SENTENCE = 400;
    private static final int LONGEST_CODE = 3000;
    private static final int LONGEST_ADDRESS = 1000;

    /** How a system writes each kind of block, so that users' text in it stays text. */
    public interface Markup {
        String heading(String ours);

        /** It starts with a word of ours, and may go on with anything. */
        String sentence(String text);

        String code(String text);

        String link(String ours, String url);
    }

    private final List<Function<Markup, String>> blocks = new ArrayList<>();

    Message heading(String ours) {
        return add(markup -> markup.heading(ours));
    }

    /** Plain words, with nothing of a user's in them. */
    Message ours(String sentences) {
        return add(markup -> sentences);
    }

    Message sentence(String text) {
        return add(markup -> markup.sentence(Clip.middle(Printable.line(text), LONGEST_SENTENCE)));
    }

    Message code(String text) {
        return text.isBlank()
                ? this
                : add(markup -> markup.code(
                        Clip.middle(Printable.block(text), LONGEST_CODE).stripTrailing()));
    }

    Message link(String ours, Optional<String> url) {
        url.filter(address -> address.length() <= LONGEST_ADDRESS)
                .ifPresent(address -> add(markup -> markup.link(ours, address)));
        return this;
    }

    private Message add(Function<Markup, String> block) {
        blocks.add(block);
        return this;
    }

    public String in(Markup markup) {
        return blocks.stream().map(block -> block.apply(markup)).collect(Collectors.joining("\n\n"));
    }
}
