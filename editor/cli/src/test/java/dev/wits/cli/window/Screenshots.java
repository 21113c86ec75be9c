package dev.wits.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.EditorRobot;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javax.imageio.ImageIO;

/** The manual's pictures. They are written only with -Dwits.update, as docs/screenshots gives it. */
final class Screenshots {
    private static final Path FOLDER = Path.of(System.getProperty("wits.root"), "docs", "images");

    private Screenshots() {}

    static void take(EditorRobot robot, String name) throws IOException {
        Path file = FOLDER.resolve(name + ".png");
        if (System.getProperty("wits.update") != null) {
            // Out of the way, and long enough for previews and animations to end.
            robot.moveTo(robot.stage().getX() + 2, robot.stage().getY() + 2).sleep(1000);
            robot.settle();
            Image image = robot.read(() -> robot.stage().getScene().snapshot(null));
            ImageIO.write(copyOf(image), "png", file.toFile());
        }
        assertThat(file).as("run docs/screenshots").isRegularFile();
    }

    private static BufferedImage copyOf(Image image) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        copy.setRGB(0, 0, width, height, pixels, 0, width);
        return copy;
    }
}
