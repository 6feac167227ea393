package io.jenkins.plugins.fixdetect.config;

import hudson.init.InitMilestone;
import hudson.init.Initializer;
import hudson.model.Item;
import hudson.security.Permission;
import hudson.security.PermissionGroup;
import hudson.security.PermissionScope;
import io.fixdetect.model.Decision;
import io.jenkins.plugins.fixdetect.Messages;
import org.jvnet.localizer.Localizable;

/** Who may decide what about an issue. Whoever may configure a job has them all. */
public final class Permissions {
    public static final PermissionGroup GROUP = new PermissionGroup(Permissions.class, Messages._name());
    public static final Permission CLAIM = create("Claim", Messages._Permission_Claim());
    public static final Permission REGROUP = create("Regroup", Messages._Permission_Regroup());
    public static final Permission MUTE = create("Mute", Messages._Permission_Mute());
    public static final Permission TRIAGE = create("Triage", Messages._Permission_Triage());

    private Permissions() {}

    private static Permission create(String name, Localizable description) {
        return new Permission(GROUP, name, description, Item.CONFIGURE, PermissionScope.ITEM);
    }

    /** Loads the class, so that the permissions exist before any strategy that names them is read. */
    @Initializer(after = InitMilestone.PLUGINS_STARTED, before = InitMilestone.EXTENSIONS_AUGMENTED)
    public static void register() {}

    /** What it takes to make a decision, or to take it back. */
    public static Permission toMake(Decision decision) {
        if (decision instanceof Decision.ClaimFix || decision instanceof Decision.Verify) {
            return CLAIM;
        }
        if (decision instanceof Decision.Mute) {
            return MUTE;
        }
        boolean onlySays = decision instanceof Decision.Assign
                || decision instanceof Decision.Link
                || decision instanceof Decision.Note
                || decision instanceof Decision.Polluted;
        return onlySays ? TRIAGE : REGROUP;
    }
}
