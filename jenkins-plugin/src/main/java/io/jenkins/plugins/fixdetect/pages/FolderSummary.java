package io.jenkins.plugins.fixdetect.pages;

import hudson.Extension;
import hudson.model.AbstractItem;
import hudson.model.InvisibleAction;
import hudson.model.Item;
import hudson.model.ViewGroup;
import io.jenkins.plugins.fixdetect.config.GlobalSettings;
import java.util.Collection;
import java.util.List;
import jenkins.model.TransientActionFactory;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** The totals on the own page of a folder or multibranch project. They lead to the {@link ViewAction} of its view. */
@Restricted(NoExternalUse.class)
public final class FolderSummary extends InvisibleAction {
    private final Item folder;

    private FolderSummary(Item folder) {
        this.folder = folder;
    }

    public JobTotals totals() {
        return new JobTotals(List.of(folder));
    }

    /** From Jenkins' root. */
    public String overviewUrl() {
        return folder.getUrl() + JobAction.URL;
    }

    /** It knows folders by what they do, since their plugin may be absent. */
    @Extension
    public static final class Factory extends TransientActionFactory<AbstractItem> {
        @Override
        public Class<AbstractItem> type() {
            return AbstractItem.class;
        }

        @Override
        public Class<FolderSummary> actionType() {
            return FolderSummary.class;
        }

        @Override
        public Collection<FolderSummary> createFor(AbstractItem item) {
            return item instanceof ViewGroup && GlobalSettings.get().isEnabled()
                    ? List.of(new FolderSummary(item))
                    : List.of();
        }
    }
}
