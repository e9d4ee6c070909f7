package tailskid.feature.campaign.ui;

import java.util.List;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import tailskid.ui.kit.Parts;

/**
 * What the campaign screen shows for the current decision.
 *
 * @param notice a line beside the buttons
 * @param keys the button that each key presses, in display order
 */
record CampaignPage(Region form, Label notice, List<Map.Entry<KeyCode, Button>> keys) {
    static CampaignPage of(Region form, String notice, List<Map.Entry<KeyCode, Button>> keys) {
        return new CampaignPage(form, Parts.paragraph(notice, "quiet"), keys);
    }

    static Map.Entry<KeyCode, Button> enter(String id, String text, Runnable action) {
        return Map.entry(KeyCode.ENTER, Forms.primary(id, text, action));
    }

    static Map.Entry<KeyCode, Button> key(KeyCode key, String id, String text, Runnable action) {
        return Map.entry(key, Parts.named(id, Parts.keyButton(text, key.getName(), action)));
    }
}
