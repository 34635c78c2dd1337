FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/twobad && /opt/twobad/bin/pip install --no-cache-dir "/source[postgres,push]"

FROM python:3.12-slim
COPY --from=build /opt/twobad /opt/twobad
RUN useradd --system twobad && install -d -o twobad /data
USER twobad
ENV PATH=/opt/twobad/bin:$PATH TWOBAD_HOME=/data
VOLUME /data
EXPOSE 8222
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8222/api/health')"]
ENTRYPOINT ["twobad"]
CMD ["serve", "--host", "0.0.0.0"]
