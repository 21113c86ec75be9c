package dev.wits.editor.scenario;

class ScenarioEditingTest {
    private static final String LEVEL = "type octile\r\nheight 4\r\nwidth 8\r\nmap\r\n......T.\r\n........\r\n........\r\nG.......";
    private static final String YARD = """
            <Wits>
              <Tree Name="Guard">
                <Variable Name="ammo" Type="Int"/>
                <Wait Duration="1s"/>
              </Tree>
              <Scenario Name="Yard" Level="yard.map">
                <Entity Name="first" X="1" Y="1" Behavior="Guard"/>
                <Entity Name="second" X="4" Y="1"/>
              </Scenario>
            </Wits>
            """;

    private final EditorRobot robot = new EditorRobot();

    @TempDir
    Path folder;

    @AfterEach
    void close() throws Throwable {
        robot.close();
    }

    private Path openYard(String level) throws Exception {
        Path file = Files.writeString(folder.resolve("yard.wits.xml"), YARD);
        Files.writeString(folder.resolve("yard.map"), level);
        robot.open(folder);
        robot.interact(() -> robot.bench().navigator().open(Address.ofFile("yard.wits.xml").child(1), List.of()));
        robot.settle();
        return file;
    }

    /** Returns where a point of the level, in metres, is on the screen. */
    private Point2D at(double x, double y) {
        robot.settle();
        return robot.read(() -> robot.graph().canvas().toScreen(x * Ground.CELL, y * Ground.CELL));
    }

    private void stroke(int x1, int y1, int x2, int y2) {
        Point2D end = at(x2, y2);
        robot.moveTo(at(x1, y1)).press(MouseButton.PRIMARY).moveTo(end).release(MouseButton.PRIMARY);
    }

    @Test
    void fromAnEmptyProjectAnAgentWalksItsRouteRoundPaintedWalls() throws Exception {
        robot.open(folder);
        robot.create("blackboard", "Mind");
        robot.create("tree", "Walker");
        robot.search("Sequence");
    }

    @Test
    void entitiesAreMovedTogetherTurnedFlaggedAndGivenStartingValues() throws Exception {
        Path file = openYard(LEVEL);
        robot.clickOn(at(1, 1)).press(KeyCode.SHIFT).clickOn(at(4, 1)).release(KeyCode.SHIFT);
        robot.carry(at(4, 1), at(6.3, 0.2));
        robot.awaitText("second is in a wall");

        robot.clickOn(at(0, 2)).clickOn(at(3, 0));
        robot.carry(at(3 + Token.ARM / Ground.CELL, 0), at(3.1, 3));
        robot.clickOn("#add-starting-value");
        robot.fill("#cell-Variable", "ammo");
        robot.fill("#cell-Value", "3");

        assertThat(robot.saved(file))
                .isEqualTo(YARD.replace("X=\"4\" Y=\"1\"", "X=\"6\" Y=\"0\"")
                        .replace(
                                "X=\"1\" Y=\"1\" Behavior=\"Guard\"/>",
                                "X=\"3\" Y=\"0\" Behavior=\"Guard\" Facing=\"90\">\n"
                                        + "      <Set Variable=\"ammo\" Value=\"3\"/>\n    </Entity>"));
        assertThat(Files.readString(folder.resolve("yard.map"))).isEqualTo(LEVEL);
    }

    @Test
    void aRoomIsDrawnGivenADoorAndTheLevelResized() throws Exception {
        openYard(LEVEL);
        robot.clickOn("#tool-rectangle");
        stroke(3, 0, 6, 2);
        robot.push(KeyCode.E).clickOn(at(4, 2));
        robot.clickOn("#resize-level");
        robot.fill("#level-width", "9");
        robot.push(KeyCode.ENTER);
        robot.awaitText("9 × 4");

        assertThat(robot.saved(folder.resolve("yard.map")))
                .isEqualTo("type octile\r\nheight 4\r\nwidth 9\r\nmap\r\n...@@@T..\r\n...@..@..\r\n...@.@@..\r\nG........");
    }

    @Test
    void aBrokenLevelSaysWhereAndIsKeptWhenAnotherIsMade() throws Exception {
        String broken = LEVEL.replace('T', '#');
        Path file = openYard(broken);
        robot.awaitText("yard.map, line 5, column 7: \"#\" is no kind of cell");
        assertThat(robot.titles()).containsExactly("first", "second");

        robot.clickOn("#make-a-new-level");
        robot.awaitText("28 × 18");
        assertThat(robot.saved(file)).isEqualTo(YARD.replace("yard.map", "yard-2.map"));
        assertThat(Files.readString(folder.resolve("yard.map"))).isEqualTo(broken);
        assertThat(Sandbox.check(folder)).isEmpty();
    }
}
