package io.fixdetect.cli;

import picocli.CommandLine.Command;

@Command(
        name = "select",
        description = "Selects the tests worth running for a change.",
        footer = {
            "  fixdetect select train --store ci.db --model selection.model --budget 0.33",
            "  fixdetect select tests --store ci.db --model selection.model --repo . --base origin/main"
        },
        subcommands = {SelectTrainCommand.class, SelectTestsCommand.class, SelectEvaluateCommand.class})
final class SelectCommand {}
