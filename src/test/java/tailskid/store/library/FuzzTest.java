package tailskid.store.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tailskid.engine.game.Setup;
import tailskid.engine.rules.Rules;
import tailskid.feature.campaign.Campaign;
import tailskid.feature.campaign.CampaignFile;
import tailskid.feature.campaign.CampaignSaveFile;
import tailskid.feature.campaign.Phase;
import tailskid.store.json.FileException;
import tailskid.store.json.ShippedData;
import tailskid.store.save.SaveFile;
import tailskid.testing.Campaigns;
import tailskid.testing.Samples;

/** Whatever is done to a file, it gives a clear refusal or a value that can be played. */
class FuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 120);
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|-?\\d+|true|false|\\{[^{}]*}|\\[[^\\[\\]]*]");
    private static final List<String> ODD = List.of(
            "null",
            "0",
            "1",
            "-1",
            "2",
            "50",
            "9.5",
            "1e99",
            "2147483648",
            "\"\"",
            "\"A1\"",
            "\"ZZZZ999\"",
            "\"allied\"",
            "[]",
            "{}",
            "[null]",
            "[[]]",
            "true",
            "\"a/~b\"");

    private final Random random = new Random(1917);
    private final Setup raid = Samples.read(ScenarioFile.KIND, Samples.RAID);

    @Test
    void aircraft() {
        fuzz(
                AircraftFile.KIND,
                Samples.shipped(Samples.CAMEL),
                type -> assertThat(Samples.read(AircraftFile.KIND, AircraftFile.text(type)))
                        .isEqualTo(type));
    }

    @Test
    void scenarios() {
        fuzz(ScenarioFile.KIND, Samples.shipped(Samples.LUKE), this::play);
        fuzz(ScenarioFile.KIND, Samples.RAID, this::play);
    }

    @Test
    void maps() {
        fuzz(
                MapFile.KIND,
                Samples.shipped(Samples.MAP),
                board -> assertThat(board.germanTrench().hexes()).allMatch(board::contains));
    }

    @Test
    void rules() {
        fuzz(
                RulesFile.KIND,
                Samples.shipped(ShippedData.STANDARD_RULES),
                tables -> play(raid.with(Rules.tournament(tables))));
    }

    @Test
    void savesOfAnyRevision() {
        String save = SaveFile.text(Samples.raid(12));
        for (String text : List.of(save, save.replaceAll("\"revision\": \\d+", "\"revision\": 0"))) {
            fuzz(SaveFile.KIND, text, saved -> Samples.playedOn(saved, 4));
        }
    }

    @Test
    void campaigns() {
        fuzz(
                CampaignFile.KIND,
                Samples.shipped("campaigns/bloody-april.json"),
                theatre -> finish(Campaign.start(theatre, Campaigns.COMPUTERS, 1)));
    }

    @Test
    void savedCampaigns() {
        Campaign evening = Campaigns.until(Phase.EVENING, Campaigns.april(1));
        fuzz(CampaignSaveFile.KIND, CampaignSaveFile.text(Campaigns.until(Phase.INTERCEPTION, evening)), this::finish);
    }

    private void finish(Campaign campaign) {
        assertThat(Campaigns.until(Phase.OVER, campaign).bulletin().result()).isNotNull();
    }

    private void play(Setup setup) {
        assertThat(Samples.played(setup, 1, 6).record().entries()).isNotEmpty();
    }

    private <T> void fuzz(FileKind<T> kind, String clean, Consumer<T> use) {
        int refused = 0;
        for (int i = 0; i < ROUNDS; i++) {
            String text = mutated(clean);
            try {
                use.accept(Samples.read(kind, text));
            } catch (FileException e) {
                refused++;
                assertThat(e.problems()).as(text).isNotEmpty().allSatisfy(problem -> {
                    assertThat(problem.line()).isPositive();
                    assertThat(problem.toString())
                            .doesNotContain("Exception", "tailskid.", "\n")
                            .matches(".*[.?]");
                });
            } catch (RuntimeException e) {
                throw new AssertionError(text, e);
            }
        }
        assertThat(refused).isStrictlyBetween(0, ROUNDS);
    }

    private String mutated(String text) {
        int at = random.nextInt(text.length());
        Matcher token = TOKEN.matcher(text);
        List<String> others = token.results().map(it -> it.group()).toList();
        int kind = random.nextInt(8);
        if (kind == 0 || !token.find(text.lastIndexOf(' ', at) + 1)) {
            return text.substring(0, at)
                    + (char) random.nextInt(128)
                    + text.substring(Math.min(text.length(), at + random.nextInt(3)));
        }
        // Another token of the same sort often leaves the file nearly right, which tests the deeper checks.
        List<String> alike = others.stream()
                .filter(it -> Character.getType(it.charAt(0))
                        == Character.getType(token.group().charAt(0)))
                .toList();
        List<String> pool = kind < 4 || alike.isEmpty() ? ODD : alike;
        return text.substring(0, token.start()) + pool.get(random.nextInt(pool.size())) + text.substring(token.end());
    }
}
