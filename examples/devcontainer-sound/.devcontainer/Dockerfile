FROM busybox:1.37
RUN echo agent:x:4242:4242::/home/agent:/bin/sh >>/etc/passwd && echo agent:x:4242: >>/etc/group \
  && mkdir -p /home/agent && chown agent:agent /home/agent
