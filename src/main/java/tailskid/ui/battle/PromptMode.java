package tailskid.ui.battle;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A pause with one button: while an animation plays, before a secret is shown, and when the game is over. */
record PromptMode(Runnable onOpen, KeyCode key, Runnable goOn) implements Mode {

    @Override
    public void open() {
        onOpen.run();
    }

    @Override
    public boolean keyPressed(KeyEvent pressed) {
        boolean goesOn = pressed.getCode() == key;
        if (goesOn) {
            goOn.run();
        }
        return goesOn;
    }
}
