package io.fixdetect.cli.notify;

import io.fixdetect.cli.notify.StandIn.Answer;
import java.util.ArrayList;
import java.util.List;
import org.junit.runner.Request;
import tools.jackson.databind.JsonNode;

/** Takes webhooks and, below {@code /services}, Slack's messages within the limits of Block Kit. */
public final class Receiver extends StandIn {
    private final List<Request> accepted = new ArrayList<>();

    public synchronized List<JsonNode> at(String path) {
        return accepted.stream()
                .filter(request -> request.path().equals(path))
                .map(Request::json)
                .toList();
    }

    @Override
    Answer answer(Request request) {
        if (!request.method().equals("POST")
                || !request.headers().get("Content-Type").equals("application/json")) {
            return breach(400, "no JSON was posted");
        }
        if (request.path().startsWith("/services")) {
            JsonNode blocks = request.json().path("blocks");
            if (!request.json().has("text")
                    || blocks.size() > 50
                    || blocks.findValues("text").stream()
                            .map(text -> (text.isObject() ? text.path("text") : text).asString())
                            .anyMatch(text -> text.isEmpty() || text.length() > 3000)) {
                return breach(400, "invalid_blocks");
            }
        }
        accepted.add(request);
        return new Answer(200, "ok");
    }
}
