package tailskid.store.json;

import tools.jackson.core.JsonGenerator;
import tools.jackson.core.util.MinimalPrettyPrinter;

/** Breaks lines only down to a depth, so that a gun, a pilot or an order with its events reads as one line. */
final class LineLayout extends MinimalPrettyPrinter {
    private static final long serialVersionUID = 1;

    private final int depth;

    LineLayout(int depth) {
        this.depth = depth;
    }

    @Override
    public void beforeObjectEntries(JsonGenerator out) {
        newLine(out, 0, "");
    }

    @Override
    public void beforeArrayValues(JsonGenerator out) {
        newLine(out, 0, "");
    }

    @Override
    public void writeObjectNameValueSeparator(JsonGenerator out) {
        out.writeRaw(": ");
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator out) {
        out.writeRaw(',');
        newLine(out, 0, " ");
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator out) {
        writeObjectEntrySeparator(out);
    }

    @Override
    public void writeEndObject(JsonGenerator out, int members) {
        close(out, members, '}');
    }

    @Override
    public void writeEndArray(JsonGenerator out, int members) {
        close(out, members, ']');
    }

    private void close(JsonGenerator out, int members, char bracket) {
        if (members > 0) {
            newLine(out, -1, "");
        }
        out.writeRaw(bracket);
    }

    private void newLine(JsonGenerator out, int shift, String otherwise) {
        int level = out.streamWriteContext().getNestingDepth();
        out.writeRaw(level <= depth ? "\n" + "  ".repeat(level + shift) : otherwise);
    }
}
