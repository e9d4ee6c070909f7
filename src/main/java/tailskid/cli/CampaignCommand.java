package tailskid.cli;

import picocli.CommandLine.Command;

@Command(name = "campaign", description = "Work with campaigns.", subcommands = CampaignSimulateCommand.class)
final class CampaignCommand {}
