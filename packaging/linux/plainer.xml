<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-plainer">
    <comment>Plainer work</comment>
    <icon name="plainer"/>
    <glob pattern="*.plainer"/>
  </mime-type>
  <mime-type type="application/x-plainer-pack">
    <comment>Plainer model pack</comment>
    <icon name="plainer"/>
    <glob pattern="*.plainerpack"/>
  </mime-type>
</mime-info>
