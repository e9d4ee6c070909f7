package tailskid.ui.battle;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A pause with one way on: while an animation plays, before a secret is shown, and when the game is over. */
record PromptMode(Runnable onOpen, Runnable goOn) implements Mode {

    @Override
    public void open() {
        onOpen.run();
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        boolean goesOn = key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.SPACE;
        if (goesOn) {
            goOn.run();
        }
        return goesOn;
    }
}
