package tailskid.feature.workshop.ui;

/** Draws in metres on a sheet of pixels. A negative side mirrors everything to the left of the centre line. */
record Pen(double originX, double originY, double scale, int side) {
    double x(double metres) {
        return originX + side * metres * scale;
    }

    double y(double metres) {
        return originY + metres * scale;
    }

    /** An SVG path from its commands (M, L, Q and Z) and their points as x, y, x, y and so on. */
    String path(String commands, double... points) {
        StringBuilder path = new StringBuilder();
        int next = 0;
        for (int i = 0; i < commands.length(); i++) {
            char command = commands.charAt(i);
            path.append(command);
            for (int left = command == 'Z' ? 0 : command == 'Q' ? 2 : 1; left > 0; left--) {
                path.append((float) x(points[next++]))
                        .append(' ')
                        .append((float) y(points[next++]))
                        .append(' ');
            }
        }
        return path.toString();
    }

    String line(double x, double y, double toX, double toY) {
        return path("ML", x, y, toX, toY);
    }

    /** The outer half of a ring on the centre line. */
    String halfRing(double y, double radius) {
        double corner = radius * Math.tan(Math.PI / 8);
        double slant = radius * Math.sqrt(0.5);
        return path(
                "MQQQQ",
                0,
                y - radius,
                corner,
                y - radius,
                slant,
                y - slant,
                radius,
                y - corner,
                radius,
                y,
                radius,
                y + corner,
                slant,
                y + slant,
                corner,
                y + radius,
                0,
                y + radius);
    }
}
