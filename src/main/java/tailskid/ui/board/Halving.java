package tailskid.ui.board;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Shrinks an image to half its size. Unlike a snapshot, it needs neither the window's thread nor the renderer. */
final class Halving {
    /** Two of a pixel's four channels, with room above each for their sums. */
    private static final int ALTERNATE = 0x00FF00FF;

    private static final int ROUNDING = 0x00020002;

    private Halving() {}

    /** Each pixel is the mean of four. An odd last row or column counts twice. */
    static Image of(Image image) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        WritableImage half = new WritableImage((width + 1) / 2, (height + 1) / 2);
        int[] upper = new int[width];
        int[] lower = new int[width];
        int[] row = new int[(width + 1) / 2];
        for (int y = 0; y < height; y += 2) {
            read(image, y, upper);
            read(image, Math.min(y + 1, height - 1), lower);
            merge(upper, lower, row);
            half.getPixelWriter()
                    .setPixels(0, y / 2, row.length, 1, PixelFormat.getIntArgbPreInstance(), row, 0, row.length);
        }
        return half;
    }

    private static void read(Image image, int y, int[] row) {
        image.getPixelReader().getPixels(0, y, row.length, 1, PixelFormat.getIntArgbPreInstance(), row, 0, row.length);
    }

    private static void merge(int[] upper, int[] lower, int[] row) {
        for (int x = 0; x < row.length; x++) {
            int left = 2 * x;
            int right = Math.min(left + 1, upper.length - 1);
            row[x] = mean(upper[left], upper[right], lower[left], lower[right])
                    | mean(upper[left] >>> 8, upper[right] >>> 8, lower[left] >>> 8, lower[right] >>> 8) << 8;
        }
    }

    private static int mean(int a, int b, int c, int d) {
        int sum = (a & ALTERNATE) + (b & ALTERNATE) + (c & ALTERNATE) + (d & ALTERNATE);
        return ((sum + ROUNDING) >>> 2) & ALTERNATE;
    }
}
