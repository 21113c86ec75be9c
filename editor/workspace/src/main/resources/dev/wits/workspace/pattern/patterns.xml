<?xml version="1.0" encoding="UTF-8"?>
<!--
  The ready patterns, from the least urgent to the most. Each is a tree whose root is the branch that gets added.
  A root has one guard, but for the first, which is what an agent does when nothing else applies.
  The Id of a root or a sensor becomes the start of its copy's, by which the editor knows it after a rename.
  A variable is filled by the sensor that names it, and patterns share a sensor that has the same Id.
-->
<Wits Version="1">
  <Tree Name="Patrol a route">
    <Comment>Walks from marker to marker of a route, and looks around at each. It lays a route if the level has none.</Comment>
    <Variable Name="post" Type="Target"/>
    <Sequence Id="patrol" Name="Patrol">
      <Action Type="NextMarker" Route="patrol" Into="post"/>
      <Action Type="MoveTo" To="{post}" Speed="2"/>
      <Action Type="LookAround"/>
    </Sequence>
  </Tree>

  <Tree Name="Investigate a noise">
    <Comment>Goes to where it last heard a noise, and looks around.</Comment>
    <Variable Name="noiseAt" Type="Target"/>
    <Sensors>
      <Sequence Id="listen" Name="Listen">
        <WaitFor Event="noise"/>
        <Set Name="Note the noise" Variable="noiseAt" Value="event.position"/>
      </Sequence>
    </Sensors>
    <Sequence Id="investigate" Name="Investigate" When="noiseAt != null">
      <Action Type="MoveTo" To="{noiseAt}" Within="1"/>
      <Action Type="LookAround" Angle="110"/>
      <OnExit>
        <Set Name="Forget the noise" Variable="noiseAt" Value="null"/>
      </OnExit>
    </Sequence>
  </Tree>

  <Tree Name="Chase an enemy">
    <Comment>Runs after an enemy that it sees, and gives up three seconds after losing sight of them.</Comment>
    <Variable Name="enemy" Type="Target"/>
    <Sensors>
      <Action Id="see" Name="Keep watch" Type="See"/>
      <Action Id="notice" Name="Notice an enemy" Type="Recall" Into="enemy" By="Sight" Within="3s"/>
    </Sensors>
    <Sequence Id="chase" Name="Chase" While="enemy != null">
      <Action Type="MoveTo" To="{enemy}" Speed="3.5" Within="1.5"/>
      <Action Type="LookAt" At="{enemy}"/>
    </Sequence>
  </Tree>

  <Tree Name="Attack when close">
    <Comment>Shoots at an enemy who is near, with no wall between.</Comment>
    <Variable Name="enemy" Type="Target"/>
    <Sensors>
      <Action Id="see" Name="Keep watch" Type="See"/>
      <Action Id="notice" Name="Notice an enemy" Type="Recall" Into="enemy" By="Sight" Within="3s"/>
    </Sensors>
    <Action Id="attack" Name="Attack" Type="Shoot" At="{enemy}" While="enemy != null &amp;&amp; distance(self, enemy) &lt; 4 &amp;&amp; !wallBetween(self, enemy)"/>
  </Tree>

  <Tree Name="Flee when hurt">
    <Comment>Runs away once its health is below 50, and heals where no enemy is in sight.</Comment>
    <Variable Name="enemy" Type="Target"/>
    <Sensors>
      <Action Id="see" Name="Keep watch" Type="See"/>
      <Action Id="notice" Name="Notice an enemy" Type="Recall" Into="enemy" By="Sight" Within="3s"/>
    </Sensors>
    <Retry Id="flee" Name="Flee" When="self.health &lt; 50">
      <Sequence Name="Get to safety">
        <Selector Name="Run away">
          <Action Type="Flee" From="{enemy}"/>
          <Action Type="Wander" Speed="4"/>
        </Selector>
        <Action Type="Heal" While="enemy == null"/>
      </Sequence>
    </Retry>
  </Tree>
</Wits>
