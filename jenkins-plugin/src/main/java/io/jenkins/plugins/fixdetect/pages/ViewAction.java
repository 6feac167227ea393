package io.jenkins.plugins.fixdetect.pages;

import hudson.Extension;
import hudson.model.Action;
import hudson.model.TransientViewActionFactory;
import hudson.model.View;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.config.GlobalSettings;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** The overview across the jobs of a view, and so of a folder, which shows a view. */
@Restricted(NoExternalUse.class)
public final class ViewAction implements Action {
    private final View view;

    private ViewAction(View view) {
        this.view = view;
    }

    @Override
    public @Nullable String getIconFileName() {
        return GlobalSettings.get().isEnabled() ? JobAction.ICON : null;
    }

    @Override
    public String getDisplayName() {
        return Messages.name();
    }

    @Override
    public String getUrlName() {
        return JobAction.URL;
    }

    public View view() {
        return view;
    }

    public JobTotals totals() {
        return new JobTotals(view.getAllItems());
    }

    @Extension
    public static final class Factory extends TransientViewActionFactory {
        @Override
        public List<Action> createFor(View view) {
            return List.of(new ViewAction(view));
        }
    }
}
