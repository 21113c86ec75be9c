package dev.wits.level.mesh;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.level.model.LevelException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjReaderTest {
    private static final String SQUARE = "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                SQUARE + "f 1 2 3 4",
                SQUARE + "f -4 -3 -2 -1\nv 9 9 9",
                SQUARE + "vt 0 0\nvn 0 0 1\nf 1/1 2//1 3/1/1 4/",
                SQUARE + "mtllib C:\\art\\\nf\t1\t2 3 4 # the floor",
                SQUARE + "f 1 2\\\r\n3 4\r\nl 1 \\\n2",
                "f 1 2 3 4\r" + SQUARE,
                "\uFEFF  v 0 0 0 1\nv 2. 0 -0\nv +2 .2e1 0 0.5 0.5 0.5\nV 0 \\\n 2 0\nF 1 2 3 -1"
            })
    void aSquareIsTheSameHoweverItIsWritten(String text) throws LevelException {
        assertThat(Meshes.areas(Meshes.read(text))).containsExactly(2, 2);
    }

    @Test
    void namesMayBeInAnyEncoding() throws LevelException {
        String text = "o Gebäude\n" + SQUARE + "f 1 2 3";
        assertThat(Meshes.areas(Meshes.read(text.getBytes(ISO_8859_1)))).containsExactly(2);
        assertThat(Meshes.areas(Meshes.read(text.getBytes(UTF_16)))).containsExactly(2);
    }

    @Test
    void aConcaveFaceIsCoveredOnceAndKeepsItsFront() throws LevelException {
        Random random = new Random(1);
        for (int run = 0; run < 200; run++) {
            int corners = 4 + random.nextInt(20);
            int front = random.nextBoolean() ? 1 : -1;
            double step = front * 2 * Math.PI / corners;
            double[] radii = random.doubles(corners, 1, 10).toArray();
            StringBuilder text = new StringBuilder();
            StringBuilder face = new StringBuilder("f");
            double area = 0;
            for (int i = 0; i < corners; i++) {
                text.append("v " + radii[i] * Math.cos(i * step) + " " + radii[i] * Math.sin(i * step) + " 0\n");
                face.append(" ").append(i + 1);
                area += radii[i] * radii[(i + 1) % corners] * Math.sin(step) / 2;
            }
            double[] areas = Meshes.areas(Meshes.read(text.append(face).toString()));
            assertThat(front * Arrays.stream(areas).map(Math::abs).sum()).isCloseTo(area, within(1e-3));
            assertThat(Arrays.stream(areas).sum()).isCloseTo(area, within(1e-3));
        }
    }

    @Test
    void aFaceWithAHoleLeavesItOpen() throws LevelException {
        String frame = "v 0 0 0\nv 6 0 0\nv 6 6 0\nv 0 6 0\nv 2 2 0\nv 2 4 0\nv 4 4 0\nv 4 2 0\nf 1 2 3 4 1 5 6 7 8 5";
        assertThat(Arrays.stream(Meshes.areas(Meshes.read(frame)))
                        .map(Math::abs)
                        .sum())
                .isEqualTo(32);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            f 1 2 5          | m:5:7: error: there is no vertex 5
            f 0 1 2          | m:5:3: error: there is no vertex 0
            f -5 1 2         | m:5:3: error: there is no vertex -5
            f 4294967297 2 3 | m:5:3: error: there is no vertex 4294967297
            f 1 2            | m:5:6: error: this face ends early
            f 1 2 3.5        | m:5:7: error: '3.5' is not a corner
            v 1 2            | m:5:6: error: this vertex ends early
            v 1,5 2 3        | m:5:3: error: '1,5' is not a number
            v 1 NaN 3        | m:5:5: error: 'NaN' is not a number
            v 1 2 3 v 4 5 6  | m:5:9: error: 'v' is not a number
            v 1 2 3e30       | m:5:7: error: this vertex has a coordinate of 3.0E30
            v1 2 3           | m:5:1: error: 'v1' starts no OBJ statement
            surf 0 1 0 1 1 2 | m:5:1: error: free-form surfaces are not read
            l 1 2            | m:1:1: error: this has no faces
            """)
    void aBrokenLineIsRefusedAtThePlace(String line, String why) {
        assertThat(Meshes.refusal(SQUARE + line)).startsWith(why);
    }

    @Test
    void theLimitsAreNamedWhereTheyAreReached() {
        assertThat(Meshes.refusal(SQUARE + "f" + " 1".repeat(10_001)))
                .startsWith("m:5:20003")
                .contains("10,000");
        assertThat(Meshes.refusal(SQUARE + ("f" + " 1".repeat(10_000) + "\n").repeat(300)))
                .startsWith("m:205:")
                .contains("2,000,000 triangles");
    }
}
