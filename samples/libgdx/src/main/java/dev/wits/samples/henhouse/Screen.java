package dev.wits.samples.henhouse;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.ScreenUtils;
import org.jspecify.annotations.Nullable;

/** Reads the keys, ticks the yard and draws it. */
final class Screen extends ApplicationAdapter {
    /** After a stop in the debugger, the game goes on from where it was rather than leaping ahead. */
    private static final float LONGEST_TICK = 0.05f;

    private static final int PIXELS_IN_A_METRE = 30;
    static final int WIDTH = (int) (Yard.WIDTH * PIXELS_IN_A_METRE);
    static final int HEIGHT = (int) (Yard.HEIGHT * PIXELS_IN_A_METRE);

    private final Yard yard;
    private final Runnable betweenTicks;
    private @Nullable Tools tools;

    /** These can be made only once there is a window. */
    private record Tools(ShapeRenderer shapes, SpriteBatch batch, BitmapFont font) {}

    Screen(Yard yard, Runnable betweenTicks) {
        this.yard = yard;
        this.betweenTicks = betweenTicks;
    }

    @Override
    public void create() {
        tools = new Tools(new ShapeRenderer(), new SpriteBatch(), new BitmapFont());
        tools.shapes()
                .setProjectionMatrix(new Matrix4().setToOrtho(0, (float) Yard.WIDTH, (float) Yard.HEIGHT, 0, -1, 1));
    }

    @Override
    public void render() {
        betweenTicks.run();
        if (Gdx.input.isKeyJustPressed(Input.Keys.R)) {
            yard.startRound();
        }
        yard.tick(
                Math.min(LONGEST_TICK, Gdx.graphics.getDeltaTime()),
                held(Input.Keys.RIGHT, Input.Keys.D) - held(Input.Keys.LEFT, Input.Keys.A),
                held(Input.Keys.DOWN, Input.Keys.S) - held(Input.Keys.UP, Input.Keys.W));
        draw(requireNonNull(tools));
    }

    private static int held(int key, int other) {
        return Gdx.input.isKeyPressed(key) || Gdx.input.isKeyPressed(other) ? 1 : 0;
    }

    private void draw(Tools with) {
        ScreenUtils.clear(colorOf(Yard.GRASS));
        with.shapes().begin(ShapeRenderer.ShapeType.Filled);
        yard.animals().forEach(animal -> draw(animal, with.shapes()));
        with.shapes().end();
        with.batch().begin();
        with.font().draw(with.batch(), headline(), 12, 24);
        with.batch().end();
    }

    private static void draw(Animal animal, ShapeRenderer shapes) {
        float radius = (float) animal.kind.radius;
        shapes.identity();
        shapes.translate((float) animal.x(), (float) animal.y(), 0);
        shapes.rotate(0, 0, 1, (float) animal.facing());
        shapes.setColor(animal.kind == Animal.Kind.HEN ? Color.SCARLET : Color.WHITE);
        shapes.triangle(radius, -radius / 2, radius, radius / 2, 2 * radius, 0);
        shapes.setColor(colorOf(animal.kind.color));
        shapes.ellipse(-1.2f * radius, -0.8f * radius, 2 * radius, 1.6f * radius, 24);
        shapes.circle(0.85f * radius, 0, 0.6f * radius, 16);
        shapes.triangle(-radius, -radius / 3, -radius, radius / 3, -2 * radius, 0);
    }

    private String headline() {
        if (yard.isOver()) {
            return (yard.lives() == 0 ? "The dogs have won." : "You have caught them all.")
                    + "   Press R to play again.";
        }
        return "Hens: " + yard.caught() + " of " + Yard.HENS + "     Lives: " + yard.lives()
                + "     You are the fox. Use the arrow keys.";
    }

    private static Color colorOf(int argb) {
        return new Color(Integer.rotateLeft(argb, 8));
    }

    @Override
    public void dispose() {
        if (tools != null) {
            tools.shapes().dispose();
            tools.batch().dispose();
            tools.font().dispose();
        }
    }
}
