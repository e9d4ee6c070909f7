package tailskid.ui.kit.sound;

import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** Plays sounds on the system's audio device, off the caller's thread. With no device it is silent. */
public final class Speaker implements Consumer<Sound> {
    private static final AudioFormat FORMAT = new AudioFormat(Sound.SAMPLES_PER_SECOND, 16, 1, true, true);
    /** A sound beyond this many at once is dropped: played later, it would not fit the picture. */
    private static final int VOICES = 3;

    private final Executor voices = new ThreadPoolExecutor(
            0,
            VOICES,
            10,
            TimeUnit.SECONDS,
            new SynchronousQueue<>(),
            Speaker::voice,
            new ThreadPoolExecutor.DiscardPolicy());

    @Override
    public void accept(Sound sound) {
        voices.execute(() -> play(sound));
    }

    private static void play(Sound sound) {
        try (SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT)) {
            byte[] samples = sound.samples();
            line.open(FORMAT);
            line.start();
            line.write(samples, 0, samples.length);
            line.drain();
        } catch (LineUnavailableException | IllegalArgumentException | LinkageError noDevice) {
            // The next sound tries again, since a device may be plugged in or set free.
        }
    }

    private static Thread voice(Runnable task) {
        Thread thread = new Thread(task, "sound");
        thread.setDaemon(true);
        return thread;
    }
}
