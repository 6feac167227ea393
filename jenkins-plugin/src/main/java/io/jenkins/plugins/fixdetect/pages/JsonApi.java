package io.jenkins.plugins.fixdetect.pages;

import java.io.IOException;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;
import org.kohsuke.stapler.HttpResponse;
import org.kohsuke.stapler.HttpResponses;
import org.kohsuke.stapler.StaplerResponse2;
import org.kohsuke.stapler.verb.GET;

/** Serves {@code api/json}: the very document that the command line prints, so that one script can read both. */
@Restricted(NoExternalUse.class)
public final class JsonApi {
    interface Document {
        String json() throws IOException;
    }

    private final Document document;

    JsonApi(Document document) {
        this.document = document;
    }

    @GET
    public HttpResponse doIndex() {
        return HttpResponses.redirectTo("json");
    }

    @GET
    public void doJson(StaplerResponse2 response) throws IOException {
        String json;
        try {
            json = document.json();
        } catch (IOException unusableStore) {
            response.sendError(StaplerResponse2.SC_SERVICE_UNAVAILABLE, unusableStore.getMessage());
            return;
        } catch (IllegalArgumentException noPeriod) {
            response.sendError(StaplerResponse2.SC_BAD_REQUEST, noPeriod.getMessage());
            return;
        }
        response.setContentType("application/json;charset=UTF-8");
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.getWriter().write(json);
    }
}
