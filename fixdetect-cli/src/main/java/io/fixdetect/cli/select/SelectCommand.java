package io.fixdetect.cli.select;

import java.util.logging.Level;
import java.util.logging.Logger;
import picocli.CommandLine.Command;

@Command(
        name = "select",
        description = "Selects the tests worth running for a change.",
        footer = {
            "  fixdetect select train --store ci.db --model selection.model --budget 0.33",
            "  fixdetect select tests --store ci.db --model selection.model --repo . --base origin/main"
        },
        subcommands = {SelectTrainCommand.class, SelectTestsCommand.class, SelectEvaluateCommand.class})
public final class SelectCommand {
    /** Held here, since a logger that nobody refers to forgets its level. */
    private static final Logger XGBOOST = Logger.getLogger("ml.dmlc.xgboost4j");

    static {
        // It prints a stack trace where its library cannot be loaded, which the commands say in one line.
        XGBOOST.setLevel(Level.OFF);
    }
}
